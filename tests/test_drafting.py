"""`contracts draft`, against a scripted model and real Lean."""

import json

import pytest

from tender.authoring import lock
from tender.authoring.drafting import ROUNDS
from tender.library.loading import load_library
from tests.scripted_model import Status
from tests.support import inserted, tender, write

pytestmark = pytest.mark.usefixtures("lean")


def method(key, name):
    sides = dict.fromkeys(("summary", "target", "use_when", "avoid_when"), f"About “{name}”.")
    return {"id": key, "name": name, **sides}


SQUARE = method("OWN.SQUARE", "Below its square")
NEW = json.dumps({"same_as": "", "reason": "It is new."})
GOOD = {
    "statement": "∀ (n : Nat), 1 < n → n < n ^ 2",
    "proof": "intro n hn\n\nhave h : n * 1 < n * n := Nat.mul_lt_mul_of_pos_left hn (by omega)"
    "\ngrind",
    "instance_statement": "5 < 5 ^ 2",
    "instance_proof": "exact square_step 5 (by decide)",
    "goals": [
        {"statement": "∀ k : Nat, 2 < k → k < k ^ 2", "proofs": []},
        {"statement": "∀ a b : Nat, 1 < a + b → a < (a + b) ^ 2", "proofs": []},
    ],
    "near_miss": "∀ a b : Nat, a + b = b + a",
}


def methods(*entries):
    return json.dumps({"methods": entries})


def draft(**changes):
    return json.dumps(GOOD | changes)


@pytest.fixture
def run(model, tmp_path):
    solution = write(tmp_path / "solution.md", "\ufeffSince n > 1, we have n < n².\r\n")

    def run(*replies, options=(), stdin=None):
        model.replies = list(replies)
        arguments = ("contracts", "draft", solution, "--contracts", tmp_path / "own", *options)
        return tender(*arguments, cwd=tmp_path, stdin=stdin, **model.env)

    return run


def last_request(model):
    return model.requests[-1]["messages"][1]["content"]


async def test_a_draft_is_repaired_until_it_verifies_and_then_serves(lean, model, run, tmp_path):
    fenced = f"<think>{{a plan}}</think>Here it is:\n```json\n{draft()}\n```"
    finished = run(
        methods(SQUARE), NEW, '{"statement": "cut', draft(proof="intro n hn\nomega"), fenced
    )
    assert finished.returncode == 0, finished.stderr
    assert model.requests[0]["messages"][1]["content"] == "Since n > 1, we have n < n².\n"
    assert "The theorem does not compile: omega could not prove" in last_request(model)
    assert lock.unverified(load_library(tmp_path / "own")) == []
    with lean.engine.also_reading(tmp_path / "own"):
        answer = await lean.ask("example (m : Nat) (h : 5 < m) : m ^ 2 ≠ m := by\n  ‸sorry\n")
    text = inserted(answer, "Below its square for m")
    assert text.startswith("private theorem square_step")
    assert lean.errors(text) == []


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (
            {"statement": "∀ n : Nat, 1 < n → 1 < n", "proof": "exact fun _ h => h"}
            | {"instance_statement": "1 < 5"},
            "is a tautology",
        ),
        ({"proof": "sorry"}, "is not allowed"),
        ({"near_miss": "∀ k : Nat, 3 < k → k ≠ k ^ 2"}, "is ready on this near miss"),
        ({"statement": '∀ n : Nat, "} $(" ≠ "" → n ≤ n', "proof": "simp"}, "cannot be derived"),
    ],
)
def test_what_does_not_verify_is_not_written(model, run, tmp_path, changes, cause):
    finished = run(methods(SQUARE), NEW, *[draft(**changes)] * ROUNDS)
    assert (finished.returncode, list((tmp_path / "own").iterdir())) == (1, [])
    assert cause in finished.stderr
    assert cause in last_request(model)


def test_no_part_of_a_draft_runs_code(run, tmp_path):
    marker = tmp_path / "marker"
    command = f'#eval IO.FS.writeFile {json.dumps(str(marker))} ""'
    tactic = f'run_tac IO.FS.writeFile {json.dumps(str(marker))} ""'
    goals = [GOOD["goals"][0], {"statement": "True", "proofs": [f"trivial)\n{command}\n("]}]
    attempts = [
        draft(proof=f"{GOOD['proof']}\n{command}"),
        draft(instance_proof=tactic),
        draft(near_miss=f"True := trivial\n{command}\nexample : True"),
        draft(goals=goals),
    ]
    finished = run(methods(SQUARE), NEW, *attempts)
    assert (finished.returncode, marker.exists()) == (1, False)
    assert "Lean refuses" in finished.stderr


@pytest.mark.parametrize(
    ("options", "stdin", "is_drafted"),
    [((), "y\n", False), ((), "n\n", True), (("--yes",), "", False)],
)
def test_the_user_decides_on_a_merge(run, tmp_path, options, stdin, is_drafted):
    merge = json.dumps({"same_as": "STEP.MONOTONE", "reason": "Both compare factors."})
    finished = run(methods(SQUARE), merge, draft(), options=options, stdin=stdin)
    assert finished.returncode == 0
    assert "It looks like STEP.MONOTONE: Both compare factors." in finished.stdout
    assert (tmp_path / "own" / "OWN.SQUARE").exists() == is_drafted


def test_a_draft_never_replaces_a_contract(run):
    finished = run(methods(method("NT.MOD", "Residues")), NEW)
    assert finished.returncode == 1
    assert "There already is a contract NT.MOD" in finished.stderr


def test_a_failing_endpoint_is_a_message(run):
    finished = run(Status(401))
    assert finished.returncode == 2
    assert "refused the key" in finished.stderr


def test_a_project_that_turns_the_model_off_sends_nothing(model, run, tmp_path):
    write(tmp_path / "tender.toml", "allow_model = false\n")
    finished = run(methods(SQUARE))
    assert (finished.returncode, model.requests) == (2, [])
    assert "turns it off" in finished.stderr


@pytest.mark.parametrize("text", ["", "x" * 50_001], ids=["empty", "long"])
def test_a_solution_outside_the_limits_is_refused_unsent(model, tmp_path, text):
    finished = tender("contracts", "draft", write(tmp_path / "a.md", text), **model.env)
    assert (finished.returncode, model.requests) == (2, [])
    assert "from 1 to 50,000 characters" in finished.stderr


def test_drafting_needs_a_model(tmp_path):
    finished = tender("contracts", "draft", write(tmp_path / "a.md", "A proof."))
    assert finished.returncode == 2
    assert "needs a model" in finished.stderr
