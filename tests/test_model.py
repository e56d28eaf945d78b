"""The model path, against a scripted endpoint and real Lean."""

import json
import socket

import pytest

from tender.model import endpoint
from tender.model.endpoint import Endpoint
from tender.settings import load_settings
from tests.scripted_model import IDS, Raw, Stall, Status, advertisement, event, proposal
from tests.support import THEOREM, inserted, titled, titles, write

INDUCT = proposal(
    "COMB.INDUCTION",
    variant="successor",
    bindings=[{"name": "n", "value": "n"}],
    target="`n`",
    action="Induct on `n`",
    cites=["successor"],
)
MODULO = proposal(
    "NT.MOD",
    score=70,
    variant="residues",
    bindings={"n": "n", "m": "3"},
    target="`double n`",
    action="Split `n` modulo 3",
    cites=["residues"],
)


def order(*ids):
    return json.dumps({"order": ids})


def summary(answer):
    return [(s.contract, s.tier, s.findings.status) for s in answer.suggestions]


@pytest.fixture
def ask(lean, model):
    async def ask(*replies, marked=THEOREM, path=None, **settings):
        model.replies = list(replies)
        settings = {"model": "scripted", "base_url": model.url, **settings}
        async with lean.configured(**settings) as own:
            return await own.ask(marked, path, ask_model=True)

    return ask


async def test_fast_makes_one_batched_call_and_one_runoff(lean, model, ask):
    answer = await ask(advertisement(INDUCT, MODULO), order("NT.MOD", "COMB.INDUCTION"))
    assert summary(answer)[:2] == [("NT.MOD", 1, "ready"), ("COMB.INDUCTION", 1, "ready")]
    assert {suggestion.tier for suggestion in answer.suggestions[2:]} == {3}
    assert titles(answer).count("Induction on n") == 1
    assert answer.notes == ()
    assert lean.errors(inserted(answer, "Cases on n modulo 3")) == []
    batched, runoff = (json.dumps(request["messages"]) for request in model.requests)
    assert all(name in batched for name in IDS)
    assert "step_checks_in_lean" in runoff


async def test_the_library_comes_first_and_is_the_same_for_every_goal(model, ask):
    await ask(advertisement())
    await ask(advertisement(), marked="example (p : Prop) : p := ‸sorry", strategy="paper")
    first, second = (request["messages"] for request in model.requests)
    assert first[0] == second[0]
    assert first[0]["content"].startswith("# Methods")
    assert "sorry" not in first[0]["content"]


async def test_a_method_is_demoted_because_lean_refutes_its_condition(model, ask):
    refuted = {**MODULO, "score": 99, "required": ["n + 1 < n", "0 < n", "0 ≤ n", "double n = 7"]}
    answer = await ask(advertisement(refuted, INDUCT), order())
    first, second = answer.suggestions[:2]
    assert (first.contract, second.contract) == ("COMB.INDUCTION", "NT.MOD")
    assert (second.tier, second.role, second.score) == (2, "support", 99)
    assert second.demotion == "Lean refutes its condition n + 1 < n"
    assert [(c.status, c.reason) for c in second.findings.conditions[:3]] == [
        ("refuted", "by omega"), ("refuted", "false for n = 0"), ("proved", "by omega"),
    ]  # fmt: skip
    assert '\\"n + 1 < n\\":\\"refuted\\"' in json.dumps(model.requests[1])


@pytest.mark.parametrize(
    "claims",
    [
        {"target": "the expression", "action": "apply the method"},
        {"action": "Work modulo `3`"},
        {"target": "`m`"},
    ],
)
async def test_a_method_is_demoted_because_its_proposal_is_vague(ask, claims):
    answer = await ask(advertisement({**MODULO, "score": 99, **claims}, INDUCT), order())
    assert summary(answer)[:2] == [("COMB.INDUCTION", 1, "ready"), ("NT.MOD", 2, "ready")]
    assert answer.suggestions[1].demotion.startswith("It is vague")
    assert answer.suggestions[1].score == 99


async def test_a_failed_binding_costs_the_edit_and_not_the_place(ask):
    answer = await ask(advertisement({**MODULO, "bindings": {"n": "nothing", "m": "3"}}))
    assert summary(answer)[0] == ("NT.MOD", 1, "advice")
    assert "Unknown identifier `nothing`" in answer.suggestions[0].findings.obstacle


async def test_the_model_supplies_the_insight_of_a_template(lean, ask):
    marked = "def Move (a b : Int) := b = a + 2\nexample : ¬Relation.TransGen Move 0 7 := by ‸sorry"
    invariant = proposal(
        "COMB.INVARIANT", variant="chain", bindings={"I": "fun x => x % 2 -- parity"},
        target="`Move`", action="`Move` keeps parity", cites=["chain"],
    )  # fmt: skip
    answer = await ask(advertisement(invariant), marked=marked)
    assert summary(answer)[0] == ("COMB.INVARIANT", 1, "ready")
    text = inserted(answer, titles(answer)[0])
    assert "let quantity : Int → Int := fun x => x % 2\n" in text
    assert lean.errors(text) == []


async def test_a_proof_that_cites_its_own_theorem_is_rejected(ask):
    cheat = {**INDUCT, "required": [{"statement": "f n < 0", "proof": "exact below f n"}]}
    witness = proposal("STEP.CASES", variant="proposition", bindings={"c": "below f n = below f n"})
    marked = "theorem below (f : Nat → Int) (n : Nat) : f n < 0 := by ‸sorry"
    answer = await ask(advertisement(cheat, witness), order(), marked=marked)
    (condition,) = answer.suggestions[0].findings.conditions
    assert condition.status == "open"
    assert condition.reason.endswith("it cites the theorem that is being proved")
    assert answer.suggestions[1].findings.obstacle.endswith("theorem that is being proved")
    assert not any("below" in edit.text for s in answer.suggestions for edit in s.edits)


async def test_paper_asks_for_every_contract_then_duels_nine_times(model, ask):
    others = [name for name in IDS if name not in ("COMB.INDUCTION", "NT.MOD")]
    declined = [proposal(name, offers=False, score=0) for name in others]
    refuted = {**MODULO, "required": ["n < 0"], "action": "rewritten for n"}
    duels = [{**refuted, "better": True}, *({**entry, "better": False} for entry in declined[:8])]
    everything = json.dumps({"proposals": [INDUCT, MODULO, *declined]})
    answer = await ask(everything, *map(json.dumps, duels), strategy="paper")
    assert len(model.requests) == 10
    assert answer.notes == ()
    assert summary(answer)[:2] == [("NT.MOD", 1, "ready"), ("COMB.INDUCTION", 1, "ready")]
    assert answer.suggestions[0].findings.action == "rewritten for n"
    first, second = (request["messages"][1]["content"] for request in model.requests[1:3])
    assert "COMB.INDUCTION proposed" in first
    assert "Write the proposal of NT.MOD" in first
    assert "COMB.INDUCTION proposed" in second
    assert f"Write the proposal of {others[0]}" in second


async def test_what_is_whole_is_used_and_what_is_missing_is_reported(ask):
    text = json.dumps({"proposals": [proposal("NO.SUCH"), {**MODULO, "score": 99}, MODULO, INDUCT]})
    answer = await ask(f"<think>{{hm}}</think>Here:\n```json\n{text[:-30]}")
    assert titles(answer)[0] == "Cases on n modulo 3"
    assert titled(answer, "Induction on n").tier == 1
    assert answer.notes == (
        "Left out of the model's reply as unknown: NO.SUCH.",
        "Left out of the model's reply as repeated: NT.MOD.",
        f"The model did not judge {', '.join(IDS[:3])} and {len(IDS) - 4} more; "
        "local scores stand in.",
    )


@pytest.mark.parametrize(
    "message", ["json_schema is unavailable", "max_completion_tokens too large"]
)
async def test_a_refused_option_is_dropped_and_not_sent_again(model, ask, message):
    answer = await ask(
        Status(400, message), advertisement(MODULO, INDUCT), order("NT.MOD", INDUCT["id"])
    )
    assert (titles(answer)[0], answer.notes) == ("Cases on n modulo 3", ())
    extra = [sorted(set(request) - {"model", "messages", "stream"}) for request in model.requests]
    assert extra == [["max_completion_tokens", "response_format"], [], []]


@pytest.mark.parametrize("failure", [Status(429, headers={"Retry-After": "0.2"}), Status(503)])
async def test_a_passing_failure_is_retried_once(model, ask, failure):
    answer = await ask(failure, advertisement(MODULO))
    assert (titles(answer)[0], len(model.requests)) == ("Cases on n modulo 3", 2)


@pytest.mark.parametrize(
    ("replies", "words"),
    [
        ([Status(401, "bad key sk-secret")], "refused the key (HTTP 401). Correct TENDER_API_KEY"),
        ([Status(404, "no such model for sk-secret")], "Check TENDER_MODEL"),
        ([Status(400, "context length exceeded")], "HTTP 400: context length exceeded"),
        ([Status(400, "no"), Status(400, "still no")], "HTTP 400: still no"),
        ([Status(429, headers={"Retry-After": "3600"})], "rate limit"),
        ([Status(429, headers={"Retry-After": "0"})] * 2, "rate limit"),
        ([Stall('{"proposals": [')], "stalled"),
        ([None], "no usable proposal"),
        (["I cannot help with that."], "no usable proposal"),
        ([Raw('{"error": {"message": "overloaded"}}', "application/json")], "no usable proposal"),
        ([Raw('data: {"error": {"message": "overloaded"}}\n\n')], "an error: overloaded"),
        ([Raw("data: <html>\n\n")], "not a chat completion stream"),
        ([Raw(event(["not", "text"]))], "not a chat completion stream"),
        (["x" * 5000], "passed 1,000 characters"),
    ],
)
async def test_when_the_model_fails_the_local_results_stand(
    lean, model, ask, monkeypatch, replies, words
):
    monkeypatch.setattr(endpoint, "MAX_REPLY_CHARACTERS", 1000)
    answer = await ask(*replies, api_key="sk-secret", model_timeout=2)
    assert summary(answer) == summary(await lean.ask(THEOREM))
    (note,) = answer.notes
    assert words in note
    assert note.endswith("These are the local results.")
    assert "sk-secret" not in note
    assert len(model.requests) == len(replies)


async def test_an_unreachable_endpoint(ask):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        answer = await ask(base_url=f"http://127.0.0.1:{unused.getsockname()[1]}/v1")
    assert "Start the server, or correct TENDER_BASE_URL" in answer.notes[0]
    assert titles(answer)[0] == "Induction on n"


async def test_proposals_from_before_a_stall_are_kept(model, ask):
    answer = await ask(
        Stall(f'{{"proposals": [{json.dumps({**MODULO, "score": 99})}'), model_timeout=2
    )
    assert titles(answer)[0] == "Cases on n modulo 3"
    assert "stalled" in answer.notes[0]
    assert len(model.requests) == 1


async def test_what_is_meant_for_openai_goes_nowhere_else(model, ask, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "ambient")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: ambient\nAuthorization: Bearer ambient")
    await ask(advertisement())
    await ask(advertisement(), api_key="own")
    assert "ambient" not in json.dumps(model.headers)
    assert model.headers[1]["authorization"] == "Bearer own"
    assert Endpoint(load_settings(model="any")).problem is None
    monkeypatch.delenv("OPENAI_API_KEY")
    assert "No key is set" in Endpoint(load_settings(model="any")).problem


async def test_a_project_can_turn_the_model_off_and_cannot_redirect_it(model, ask, tmp_path):
    write(tmp_path / "tender.toml", "allow_model = false\n")
    answer = await ask(path=tmp_path / "deep" / "A.lean")
    assert "turns it off" in answer.notes[0]
    write(tmp_path / "tender.toml", f'base_url = "{model.url}"\n')
    answer = await ask(path=tmp_path / "A.lean")
    assert "Correct `base_url`" in answer.notes[0]
    assert titles(answer)[0] == "Induction on n"
    assert model.requests == []
