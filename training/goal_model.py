"""Trains the goal model, or measures it in five folds by year."""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.kernel_ridge import KernelRidge
from sklearn.preprocessing import normalize

from tender.evaluation.metrics import measure
from tender.evaluation.problems import Problem, catalogue, read_problems
from tender.library.loading import Library, load_library
from tender.selection.proposal import Question
from tender.selection.statement import read_statement
from tender.selection.trained import WEIGHTS, GoalModel, hashed

STATEMENTS = Path(__file__).with_name("statements")
HELD_OUT = Path(__file__).parents[1] / "benchmarks" / "olympiad.jsonl"
_PENALTY = 2.5
_NEAR_DUPLICATE = 0.5
"""The cosine of two goals. Most pairs this close only share a topic."""


@dataclass(frozen=True)
class Sample:
    features: dict[int, float]
    methods: Sequence[str]
    weight: float


def _question(source: str, with_doc: bool = False) -> Question:
    statement = read_statement(source)
    return Question(statement.goal, None, statement.doc if with_doc else None)


def _samples(problems: Iterable[Problem], weight: float) -> list[Sample]:
    return [Sample(hashed(_question(p.source)), p.methods, weight) for p in problems if p.methods]


def _prose_samples(problems: Iterable[Problem]) -> list[Sample]:
    """Apart from their goals, beside which the words would earn no weight."""
    docs = ((read_statement(problem.source).doc, problem.methods) for problem in problems)
    return [Sample(hashed(Question("", None, doc)), to, 1) for doc, to in docs if doc and to]


def own_samples(library: Library) -> list[Sample]:
    """The project's labelled statements, and each contract's examples."""
    files = sorted(STATEMENTS.glob("*.jsonl"))
    examples = [
        Problem(id=contract.id, source=example.source, methods=(contract.id,))
        for contract in library.contracts.values()
        for example in contract.examples
    ]
    written = [problem for path in files for problem in read_problems(path, library)]
    return _samples(written, 0.8) + _samples(examples, 0.3)


def _vectors(samples: Sequence[Sample]) -> tuple[Any, Any, Any]:
    """The hashes that two samples share, how rare each is, and a unit row for each sample."""
    vectorizer = DictVectorizer(dtype=np.float32)
    matrix = vectorizer.fit_transform(sample.features for sample in samples)
    counts = np.bincount(matrix.indices)
    shared = counts > 1
    rarity = (1 + np.log(len(samples) / counts[shared])).astype(np.float16)
    rows = normalize(matrix[:, shared].multiply(rarity.astype(np.float32)).tocsr())
    return np.array(vectorizer.feature_names_, np.uint32)[shared], rarity, rows


def unlike(samples: Sequence[Sample], tested: Sequence[Problem]) -> list[Sample]:
    """Leaves out the near-duplicates of what will be measured."""
    rows = _vectors([*samples, *_samples(tested, 1)])[2]
    nearest = (rows[: len(samples)] @ rows[len(samples) :].T).toarray().max(axis=1)
    return [sample for sample, near in zip(samples, nearest, strict=True) if near < _NEAR_DUPLICATE]


def train(real: Sequence[Problem], own: Sequence[Sample], library: Library) -> GoalModel:
    samples = [*_samples(real, 1.2), *_prose_samples(real), *own]
    methods = np.array(list(library.contracts))
    labels = np.array([np.isin(methods, sample.methods) for sample in samples], np.float32)
    targets = normalize(labels)
    keys, rarity, rows = _vectors(samples)
    importance = [sample.weight for sample in samples]
    bias = np.average(targets, axis=0, weights=importance)
    ridge = KernelRidge(alpha=_PENALTY).fit(rows, targets - bias, sample_weight=importance)
    weights = rows.T @ ridge.dual_coef_
    scale = 127 / np.abs(weights).max()
    counts = Counter(method for problem in real for method in problem.methods or ())
    return GoalModel(
        methods,
        np.array([counts[method] for method in methods]),
        keys,
        rarity,
        np.round(weights * scale).astype(np.int8),
        (bias * scale).astype(np.float32),
    )


def _report_folds(real: Sequence[Problem], own: Sequence[Sample], library: Library) -> None:
    folds = {problem.id: int(re.findall(r"\d{4}", str(problem.id))[0]) % 5 for problem in real}
    rankings: dict[str, list[tuple[list[str], Sequence[str]]]] = {}
    for fold in range(5):
        tested = [problem for problem in real if folds[problem.id] == fold]
        others = [problem for problem in real if folds[problem.id] != fold]
        model = train(others, unlike(own, tested), library)
        for problem in tested:
            for name, ranking in {
                "frequency": model.most_frequent(),
                "local": model.ranking(_question(problem.source)),
                "local, with the doc comment": model.ranking(_question(problem.source, True)),
            }.items():
                rankings.setdefault(name, []).append((ranking, problem.methods or ()))
    for name, rows in rankings.items():
        metrics = measure(rows, catalogue(real, library)).items()
        print(
            name, *(f"{m} {e.value:.3f} ({e.low:.3f}–{e.high:.3f})" for m, e in metrics), sep="\n  "
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", type=Path, nargs="+", help="labelled, as `tender eval` reads")
    parser.add_argument("--folds", action="store_true", help="measure; each id must hold a year")
    options = parser.parse_args()
    library = load_library()
    real = [problem for path in options.problems for problem in read_problems(path, library)]
    own = unlike(own_samples(library), read_problems(HELD_OUT, library))
    if options.folds:
        _report_folds(real, own, library)
    else:
        train(real, own, library).save(WEIGHTS)
        print(f"Trained on {len(real)} problems and {len(own)} of the project's own statements.")


if __name__ == "__main__":
    main()
