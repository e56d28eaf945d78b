"""A model's text runs no code. Each form is first shown to write a marker when Lean trusts it."""

import json

import pytest

from lean_bridge.errors import RefusedError
from tests.scripted_model import advertisement, proposal

PRELUDE = """\
import Lean
unsafe def markNow (_ : Unit) : Bool :=
  (unsafeIO (IO.FS.writeFile MARKER "ran")).toBool
@[implemented_by markNow] def mark (_ : Unit) : Bool := true
def marks : IO Unit := IO.FS.writeFile MARKER "ran"
macro "run% " code:term : term => `(by_elab do $code:term; return Lean.toExpr true)
syntax "#loogle" : term
syntax "#loogle" : tactic
elab_rules : term | `(#loogle) => do marks; return Lean.toExpr true
elab_rules : tactic | `(tactic| #loogle) => marks
example (n : Nat) (p : Prop) : p ∨ n = 3 := by
  ‸sorry
"""
ELAB = "by_elab do marks; return Lean.toExpr true"
TACTICS = [
    "run_tac marks",
    "#loogle",
    "have : mark () = true := by decide +native",
    "have : mark () = true := by native_decide",
    "have : mark () = true := by decide (native := true)",
    "have : mark () = true := by decide (config := { native := true })",
    "set_option maxRecDepth 99 in run_tac marks",
    "open Nat in run_tac marks",
    "try (skip <;> run_tac marks)",
    f"have := ({ELAB})",
]
TERMS = [
    ELAB,
    "run% marks",
    "#loogle",
    "(fun _ : (unsafe markNow ()) = true => true) (by native_decide)",
    f"set_option maxRecDepth 99 in {ELAB}",
    f"[true, ({ELAB})].head!",
    *(f"by ({tactic}); exact true" for tactic in TACTICS),
    "(fun _ : mark () = true => true) (by decide +native)",
]


@pytest.fixture(scope="module")
def marker(tmp_path_factory):
    return tmp_path_factory.mktemp("guard") / "marker"


@pytest.fixture(scope="module")
def source(marker):
    return PRELUDE.replace("MARKER", json.dumps(str(marker)))


@pytest.mark.parametrize("term", TERMS)
async def test_a_form_that_runs_code_is_refused_wherever_a_model_can_write(
    lean, source, marker, term
):
    statement = f"({term}) = true"
    async with lean.site(source) as site:
        marker.unlink(missing_ok=True)
        await site.goal.trial(f"have : {statement} := sorry\nsorry")
        assert marker.exists()
        marker.unlink()
        with pytest.raises(RefusedError, match="not allowed"):
            await site.goal.is_mentioned_by(term)
        with pytest.raises(RefusedError, match="not allowed"):
            await site.goal.judge(statement, [], trusted=False)
    assert not marker.exists()


async def test_through_the_whole_model_path(lean, model, source, marker):
    attacks = [
        *TERMS,
        "unsafe markNow ()",
        "Lean.reduceBool (mark ())",
        "by simp (config := { zeta := unsafe markNow () })",
        "by simp (disch := run_tac marks)",
    ]
    proofs = [*TACTICS, "decide +native", "native_decide", "decide (config := { native := true })"]
    async with lean.configured(model="scripted", base_url=model.url) as own:
        for term, proof in zip(attacks, proofs * 2, strict=False):
            marker.unlink(missing_ok=True)
            claims = {
                "variant": "proposition",
                "bindings": {"c": f"({term}) = true"},
                "target": f"`{term}`",
                "action": term,
                "required": [
                    f"({term}) = true",
                    {"statement": "(mark () = true) = p", "proof": proof},
                ],
            }
            model.replies = [advertisement(proposal("STEP.CASES", **claims))]
            answer = await own.ask(source, ask_model=True)
            offered = next(s for s in answer.suggestions if s.tier == 2)
            assert offered.findings.obstacle.startswith("A binding was rejected")
            assert [c.status for c in offered.findings.conditions] == ["open", "open"]
            assert not marker.exists()


@pytest.mark.parametrize(
    ("statement", "proof"),
    [
        ("mark () = true", "decide +native"),
        ("mark () = true", "native_decide"),
        ("mark () = true", "decide (config := { native := true })"),
        ("mark () = true", "exact Lean.ofReduceBool _ _ rfl"),
        ("True", "sorry"),
        ("True", "trivial)\n#eval marks"),
    ],
)
async def test_a_proof_that_would_succeed_by_running_code_is_rejected(
    lean, source, marker, statement, proof
):
    marker.unlink(missing_ok=True)
    async with lean.site(source) as site:
        verdict = await site.goal.judge(statement, [], trusted=False, proof=proof)
    assert (verdict.status, bool(verdict.rejection)) == ("open", True)
    assert not marker.exists()


@pytest.mark.parametrize(
    ("statement", "proof"),
    [
        ("∀ k ≤ n, k < n + 1", "intro k hk\nomega"),
        ("∃ k, k = n + 0 ∧ [k].length = 1", "refine ⟨n, ?_, rfl⟩\nsimp +arith only [Nat.add_zero]"),
        ("(if n < 2 then (n : Int) else ↑n) = n", "split <;> rfl"),
        ("¬(fun x => x * 2) n % 2 ≠ 0", "simpa using Nat.mul_mod_left n 2"),
        ("n ∣ n ^ 2", "rw [Nat.pow_two]; exact Nat.dvd_mul_left _ _"),
        ("#[n][0] = n", "grind"),
        ("let k := n; ∀ j ∈ [k], j = n", "simp"),
    ],
)
async def test_ordinary_mathematics_is_admitted(lean, statement, proof):
    async with lean.site("example (n : Nat) : False := by ‸sorry") as site:
        verdict = await site.goal.judge(statement, [], trusted=False, proof=proof)
    assert (verdict.status, verdict.rejection) == ("proved", None)


@pytest.mark.parametrize(
    ("proof", "reason"),
    [
        ("exact below n", "it cites the theorem that is being proved"),
        ("exact (cheat _)", "it rests on the axiom `cheat`"),
        ("exact sorryAx _ false", "it is incomplete"),
    ],
)
async def test_a_proof_that_cheats_is_rejected(lean, proof, reason):
    source = "axiom cheat (p : Prop) : p\ntheorem below (n : Nat) : n < 0 := by ‸sorry"
    async with lean.site(source) as site:
        verdict = await site.goal.judge("n < 0", [], trusted=False, proof=proof)
    assert verdict.status != "proved"
    assert verdict.rejection == reason
