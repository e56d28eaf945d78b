"""`tender eval`, through the command line."""

import json
import os

import pytest

from tender.evaluation.metrics import measure
from tender.selection.features import features
from tender.selection.proposal import Question
from tender.selection.statement import read_statement
from tests.scripted_model import IDS, Raw, Status, advertisement, event, proposal
from tests.support import THEOREM, tender, write

SLOPE = """\
import Mathlib

-- swordfish
/-- Some tangent is parallel to the chord. -/
theorem chord (f : ℝ → ℝ) (hf : Differentiable ℝ f) (h : f 0 = f 1) :
    ∃ c ∈ Set.Ioo 0 1, deriv f c = 0 :=
  sorry
"""
SQUARES = "theorem squares (x y : ℤ) : x ^ 2 + y ^ 2 ≠ 2027 := by sorry"
ROWS = [
    {"id": "slope", "source": SLOPE, "methods": ["ANA.MVT"]},
    {"id": 2, "source": SQUARES, "methods": ["NT.MOD", "NT.QUAD_RESIDUE"]},
]


def lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def rows_of(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def offer(contract, **fields):
    return proposal(contract, **{"target": "`f` `x`", "action": "`f` `x`", **fields})


@pytest.fixture
def problems(tmp_path):
    return write(tmp_path / "problems.jsonl", lines(ROWS))


@pytest.fixture
def evaluate(problems, tmp_path):
    def evaluate(*options, **env):
        cache = {"TENDER_CACHE_DIR": str(tmp_path / "cache")}
        return tender("eval", problems, "--text-only", "--json", *options, **cache, **env)

    return evaluate


def only(finished):
    assert finished.returncode == 0, finished.stderr
    (summary,) = json.loads(finished.stdout)["selectors"]
    return summary


def test_metrics_count_only_the_catalogue_and_only_labelled_rows():
    rankings = [("xabcdef", ["a", "f"]), ("xfedcba", ["c"]), ("abcdefx", [])]
    found = measure(rankings, "abcdef")
    values = {name: estimate.value for name, estimate in found.items()}
    assert values == {
        **{"hit@1": 0.5, "hit@3": 0.5, "hit@5": 1},
        **{"recall@3": 0.25, "recall@5": 0.75, "mrr": 0.625},
    }
    assert (found["hit@1"].low, found["hit@1"].high) == (0, 1)


def test_the_interval_is_as_wide_as_the_binomial_one():
    estimate = measure([("ab", ["a"]), ("ba", ["a"])] * 200, "ab")["hit@1"]
    assert (estimate.low, estimate.high) == pytest.approx((0.451, 0.549), abs=0.008)


def test_the_local_selector_ranks_the_whole_library(evaluate, tmp_path):
    finished = evaluate("--rankings", tmp_path / "out.jsonl")
    assert json.loads(finished.stdout)["catalogue"] == 82
    assert (only(finished)["metrics"]["hit@3"]["value"], only(finished)["from_text"]) == (1, 2)
    rows = rows_of(tmp_path / "out.jsonl")
    assert [(row["id"], sorted(row["ranking"])) for row in rows] == [("slope", IDS), (2, IDS)]


def test_the_baselines_share_a_table_and_a_plot(problems, tmp_path):
    names = ["random", "frequency", "bm25", "tfidf"]
    options = [word for name in names for word in ("--selector", name)]
    finished = tender("eval", problems, "--text-only", *options, "--plot", tmp_path / "a.svg")
    hits = {line.split()[0]: line.split()[1] for line in finished.stdout.split("\n")[1:9:2]}
    assert hits == {"random": "0.000", "frequency": "0.000", "bm25": "0.500", "tfidf": "0.500"}
    assert all(name in (tmp_path / "a.svg").read_text("utf-8") for name in names)


def test_rows_without_labels_are_only_ranked(evaluate, problems, tmp_path):
    write(problems, "\ufeff\r\n" + json.dumps({"id": "a", "source": SQUARES, "year": 1}) + "\r\n")
    assert only(evaluate("--rankings", tmp_path / "out.jsonl"))["metrics"] == {}
    assert len(rows_of(tmp_path / "out.jsonl")) == 1


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"id": "b"', "Write one JSON object a line"),
        ('{"id": "b"}', "Correct `source`"),
        ('{"id": "b", "source": "x", "methods": "NT.MOD"}', "Correct `methods`"),
        ('{"id": "b", "source": "x", "methods": ["NT.MUD"]}', "There is no method NT.MUD"),
        ('{"id": "slope", "source": "x"}', "Line 1 has this id too"),
    ],
)
def test_a_malformed_row_is_named_by_line(evaluate, problems, line, message):
    write(problems, f"{lines(ROWS)}\n{line}")
    finished = evaluate()
    assert (finished.returncode, finished.stdout) == (2, "")
    assert f"problems.jsonl:4: {message}" in finished.stderr


def test_conflicts_are_refused_before_any_work(evaluate, problems, tmp_path, model):
    assert "Choose from random" in evaluate("--selector", "best").stderr
    assert "Name one with --model" in evaluate("--selector", "fast").stderr
    assert "is read by this run" in evaluate("--rankings", problems).stderr
    write(tmp_path / "tender.toml", "allow_model = false")
    assert "turns it off" in evaluate("--selector", "fast", **model.env).stderr
    assert (rows_of(problems), model.requests) == (ROWS, [])


def test_lean_reads_what_it_can_and_the_rest_is_read_as_text(lean, problems, model):
    sources = [THEOREM.replace("‸", ""), SLOPE, "example (n : Nat) : unknown n := sorry"]
    write(problems, lines({"id": n, "source": source} for n, source in enumerate(sources)))
    model.replies = [advertisement()] * 3
    finished = tender("eval", problems, "--selector", "fast", "--json", **model.env)
    assert only(finished)["from_text"] == 2
    assert "Cannot load the imports" in finished.stderr
    asked = [request["messages"][1]["content"] for request in model.requests]
    assert asked[0].startswith("Theorem:\ndouble_eq\nGoal:\nn : Nat\n⊢ double n = 2 * n\n\n")
    assert "Some tangent" in asked[1]
    assert "swordfish" not in asked[1]


def test_goal_only_withholds_names_and_comments(evaluate, problems, model):
    write(problems, lines([{"id": 1, "source": SLOPE.replace("c = 0", "c = chord_solution")}]))
    model.replies = [advertisement()] * 2
    evaluate("--selector", "fast", "--goal-only", **model.env)
    assert model.requests[0]["messages"][1]["content"].startswith(
        "Goal:\nf : ℝ → ℝ\nhf : Differentiable ℝ f\nh : f 0 = f 1\n"
        "⊢ ∃ c ∈ Set.Ioo 0 1, deriv f c = solution\n\n"
    )


@pytest.mark.parametrize(
    ("selector", "calls"),
    [("paper", 4), ("paper-no-runoff", 2), ("fast", 4), ("fast-no-runoff", 2)],
)
def test_the_runoff_can_be_left_out(evaluate, model, tmp_path, selector, calls):
    def reply(request):
        asked = request["messages"][1]["content"]
        if "Proposals:" in asked:
            return '{"order": ["NT.MOD", "NT.GCD"]}'
        if "`better`" in asked:
            return json.dumps(offer("NT.MOD", better=True))
        return advertisement(offer("NT.GCD", score=90), offer("NT.MOD"))

    model.replies = [reply] * 4
    finished = evaluate("--selector", selector, "--rankings", tmp_path / "out.jsonl", **model.env)
    assert (only(finished)["calls"], only(finished)["input_tokens"]) == (calls, None)
    first = rows_of(tmp_path / "out.jsonl")[0]["ranking"][0]
    assert first == ("NT.MOD" if calls == 4 else "NT.GCD")


def test_an_interrupted_run_resumes_and_pays_for_no_call_twice(evaluate, model, tmp_path):
    usage = {"choices": [], "usage": {"prompt_tokens": 70, "completion_tokens": 9}}
    counted = Raw(f"{event(advertisement(offer('ANA.MVT')))}data: {json.dumps(usage)}\n\n")
    model.replies = [counted, Status(401), counted]
    stopped = evaluate("--selector", "fast", **model.env)
    assert (stopped.returncode, "resumes the run" in stopped.stderr) == (2, True)
    (journal,) = (tmp_path / "cache" / "eval").iterdir()
    journal.write_bytes(journal.read_bytes() + b'\n{"format": 1, "key": "\xe2')
    summary = only(evaluate("--selector", "fast", **model.env))
    assert (summary["calls"], summary["input_tokens"], summary["output_tokens"]) == (2, 140, 18)
    assert (len(model.requests), journal.exists()) == (3, False)


def test_batch_files_carry_the_calls_a_round_at_a_time(evaluate, model, tmp_path):
    requests, replies = tmp_path / "requests.jsonl", tmp_path / "replies.jsonl"
    options = ("--selector", "fast", "--batch-requests", requests)

    def answer(content, failing=0):
        body = {
            "choices": [{"message": {"content": content}}],
            "usage": {"prompt_tokens": 5, "completion_tokens": 2},
        }
        responses = [None] * failing + [{"status_code": 200, "body": body}] * 2
        pairs = zip(reversed(rows_of(requests)), responses, strict=False)
        write(replies, lines({"custom_id": r["custom_id"], "response": to} for r, to in pairs))
        return evaluate(*options, "--batch-replies", replies, **model.env)

    assert "Wrote 2 requests" in evaluate(*options, **model.env).stderr
    request = rows_of(requests)[0]
    assert (request["method"], request["url"]) == ("POST", "/v1/chat/completions")
    assert (request["body"]["model"], "stream" in request["body"]) == ("scripted", False)
    offers = advertisement(offer("NT.GCD", score=90), offer("NT.MOD"))
    assert "Wrote 2 requests" in answer(offers).stderr
    assert "1 batched requests failed" in answer('{"order": ["NT.MOD"]}', failing=1).stderr
    summary = only(answer('{"order": ["NT.MOD"]}'))
    assert (summary["calls"], summary["input_tokens"]) == (4, 20)
    assert summary["metrics"]["hit@1"]["value"] == 0.5
    assert (rows_of(requests), model.requests) == ([], [])


def test_rerank_reorders_the_ten_nearest_embeddings(evaluate, problems, model, tmp_path):
    def embeddings(request):
        texts = request["input"]
        vectors = [[1, 0] if len(texts) == 1 or "## NT." in text else [0, 3] for text in texts]
        data = [{"index": index, "embedding": vector} for index, vector in enumerate(vectors)]
        return Raw(json.dumps({"data": data[::-1]}), "application/json")

    write(problems, lines(ROWS[1:]))
    model.replies = [embeddings, embeddings, '{"order": ["ANA.MVT", "NT.MOD"]}']
    options = ("--selector", "rerank", "--embedding-endpoint", "--embedding-model", "small")
    only(evaluate(*options, "--rankings", tmp_path / "out.jsonl", **model.env))
    ranking = rows_of(tmp_path / "out.jsonl")[0]["ranking"]
    assert ranking[:3] == ["NT.MOD", "NT.APPROX", "NT.CRT"]
    assert model.requests[0]["model"] == "small"
    assert model.requests[2]["messages"][1]["content"].count("## NT.") == 10


@pytest.mark.skipif(not os.environ.get("EMBEDDING_MODEL"), reason="EMBEDDING_MODEL is not set")
def test_a_local_embedding_model(evaluate):
    name = os.environ["EMBEDDING_MODEL"]
    summary = only(evaluate("--selector", "embedding", "--embedding-model", name))
    assert summary["metrics"]["hit@3"]["value"] >= 0.5


async def test_a_source_and_its_printed_goal_have_the_same_features(lean):
    source = (
        "example (f : Nat → Int) (n : Nat) (h : ∀ k : Nat, f (k + 1) ≥ 2 * f k)\n"
        "    (hn : Nat.gcd n 6 = 1) : (n : Int) ∣ f n := by ‸sorry"
    )
    async with lean.site(source) as site:
        printed = set(features(Question(site.goal.opened)))
    written = set(features(read_statement(source.replace("‸", ""))))
    assert printed == written
