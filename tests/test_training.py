"""The goal model's training, on the project's own statements."""

from tender.evaluation.metrics import measure
from tender.evaluation.problems import catalogue, read_problems
from tender.library.loading import load_library
from tender.selection.statement import read_statement
from tender.selection.trained import WEIGHTS, shipped_model
from training.goal_model import HELD_OUT, STATEMENTS, own_samples, train, unlike

LIBRARY = load_library()
TESTED = read_problems(HELD_OUT, LIBRARY)


def hit_at_five(model):
    rankings = [(model.ranking(read_statement(p.source)), p.methods) for p in TESTED]
    return measure(rankings, catalogue(TESTED, LIBRARY))["hit@5"].value


def test_the_shipped_weights_fit_the_features_and_the_library():
    assert list(shipped_model().methods) == list(LIBRARY.contracts)
    assert hit_at_five(shipped_model()) >= 0.88
    assert WEIGHTS.stat().st_size < 10_000_000


def test_training_learns_from_the_projects_statements_alone():
    assert hit_at_five(train([], unlike(own_samples(LIBRARY), TESTED), LIBRARY)) >= 0.85


def test_what_is_measured_is_kept_out_of_training():
    samples = own_samples(LIBRARY)
    first = read_problems(min(STATEMENTS.iterdir()), LIBRARY)[0]
    renamed = first.model_copy(update={"source": first.source.replace("example", "theorem a")})
    kept = unlike(samples, [renamed])
    assert samples[0] not in kept
    assert len(kept) > len(samples) - 20
