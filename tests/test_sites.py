"""Where Lean has a goal, and the four ways in which it has none."""

import pytest

from lean_bridge.errors import Absence, NoGoalError
from lean_bridge.text import Document
from tender.engine import Source
from tests.support import CLAIM, DOUBLE, THEOREM, inserted, titled, titles

HEAD = f"{DOUBLE}example (n : Nat) : {CLAIM} := by"
INDUCTION = "  -- Induction on n\n  induction n with\n  | zero => rfl\n  | succ n ih => sorry"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("‸", f"\n{INDUCTION}"),
        (" ‸\n", f"\n{INDUCTION}\n"),
        ("\n  ‸\n", f"\n{INDUCTION}\n"),
        ("\n‸\n\nexample : True := trivial", f"\n{INDUCTION}\n\nexample : True := trivial"),
        ("‸ sorry", f"\n{INDUCTION}"),
        ("‸\n  sorry", f"\n{INDUCTION}"),
        ("\n  sorry‸", f"\n{INDUCTION}"),
        ("\n  ad‸mit", f"\n{INDUCTION}"),
        ("\n  skip‸\n", f"\n  skip\n{INDUCTION}\n"),
        ("\n  try skip‸\n", f"\n  try skip\n{INDUCTION}\n"),
        ("\n  skip -- why‸\n", f"\n  skip -- why\n{INDUCTION}\n"),
        (" skip‸\n", f"\n  skip\n{INDUCTION}\n"),
        (
            "\n  have : True := by\n    trivial\n‸",
            f"\n  have : True := by\n    trivial\n{INDUCTION}",
        ),
    ],
)
async def test_every_kind_of_site(lean, before, after):
    assert inserted(await lean.ask(HEAD + before), "Induction on n") == HEAD + after


async def test_an_empty_line_belongs_to_the_block_that_it_is_indented_to(lean):
    proof = "example (p q : Prop) : p := by\n  have : q := by\n    skip\n"
    assert (await lean.ask(proof + "    ‸")).goal.endswith("⊢ q")
    assert (await lean.ask(proof + "  ‸")).goal.endswith("⊢ p")


async def test_between_tactics_a_forward_step_is_inserted_and_a_closing_one_is_advice(lean):
    proof = "example (a b : Nat) (h : a ∣ b) (xs : List Nat) : xs.sum * a ≤ b := by\n  skip"
    answer = await lean.ask(proof + "‸\n  exact sorry\n")
    step = "\n  -- Take a witness from h\n  obtain ⟨c, hc⟩ := h"
    assert inserted(answer, "Take a witness from h") == proof + step + "\n  exact sorry\n"
    advice = titled(answer, "Induction on xs")
    assert (advice.findings.status, advice.edits) == ("advice", ())
    assert advice.findings.obstacle == "The tactics after the cursor would no longer fit"


@pytest.mark.parametrize(
    ("marked", "absence", "words"),
    [
        ("example : Tr‸ue := by trivial", Absence.NO_GOAL, "No goal here"),
        ("-- ‸sorry\nexample : True := trivial", Absence.NO_GOAL, "No goal here"),
        ('def s := "‸sorry"', Absence.NO_GOAL, "No goal here"),
        ("‸", Absence.NO_GOAL, "No goal here"),
        ("example : True := by\n  simp [‸\n    id]", Absence.NO_GOAL, "No goal here"),
        ("example : True := by\n  trivial‸", Absence.FINISHED, "No goals are left"),
        ("example : True := by\n  trivial\n  ‸sorry", Absence.FINISHED, "No goals are left"),
        ("example : 1 = 2 := by\n  rw [nothing]\n  ‸sorry", Absence.HIDDEN, "line 2: Unknown"),
        ("example : 1 = 2 := by\n  next => rw [Nat.add_comm] at ‸sorry", Absence.HIDDEN, "line 2"),
        ("example : 1 = 2 := by\n  rw [)\n  ‸sorry", Absence.HIDDEN, "line 2: unexpected"),
    ],
)
async def test_each_absence_has_its_own_answer(lean, marked, absence, words):
    with pytest.raises(NoGoalError, match=words) as raised:
        await lean.ask(marked)
    assert raised.value.absence is absence


async def test_a_slow_tactic_before_the_hole_is_still_elaborating(lean):
    async with lean.configured(lean_timeout=1) as hurried:
        with pytest.raises(NoGoalError) as raised:
            await hurried.ask("example : True := by\n  sleep 30000\n  ‸sorry")
    assert raised.value.absence is Absence.ELABORATING


async def test_slow_neighbours_are_not_waited_for(lean):
    slow = "True := by sleep 30000; trivial\n"
    marked = f"theorem early : {slow}example : {slow}{THEOREM}\nexample : {slow}"
    async with lean.configured(lean_timeout=15) as hurried:
        answer = await hurried.ask(marked)
    assert answer.is_complete
    assert titled(answer, "Induction on n").edits


async def test_a_broken_file_gets_the_usual_suggestions(lean):
    answer = await lean.ask(
        f"{DOUBLE}theorem wrong : 1 = 2 := by decide\n"
        'local notation "twice " n:max => double n\n'
        "example (n : Nat) : 1 = 2 ∧ twice n = 2 * n := by\n"
        "  constructor\n  · exact nothing\n  · ‸sorry\n"
    )
    assert titles(answer)[0] == "Induction on n"
    known = lean.errors(answer.document.raw)
    assert len(known) == 2
    lean.assert_every_edit_compiles(answer, known)


async def test_a_skipped_proof_still_declares_what_later_commands_use(lean):
    answer = await lean.ask(
        "def one := 1\n@[simp] theorem one_eq : one = 1 := rfl\n"
        "theorem outer : True := inner 0 where inner (_ : Nat) : True := trivial\n"
        "example (n : Nat) : n * one ≤ n := by\n  have := outer.inner\n  dsimp\n  ‸sorry"
    )
    assert answer.goal.endswith("⊢ n * 1 ≤ n")


async def test_the_probe_adds_nothing_to_the_environment(lean):
    async with lean.site("set_option autoImplicit false\nexample : True := ‸sorry") as site:
        for name in ("Lean.Expr", "Probe.Goal"):
            with pytest.raises(Exception, match="Unknown"):
                await site.goal.trial(f"have := @{name}\ntrivial")
    answer = await lean.ask(
        "inductive Lean.Expr | a | b\nexample (e : Lean.Expr) : e = .a := ‸sorry"
    )
    assert "| b => sorry" in inserted(answer, "Cases on e")


@pytest.mark.parametrize("proof", ["by ‸sorry", "‸sorry"])
async def test_a_theorem_is_not_in_scope_at_its_own_hole(lean, proof):
    answer = await lean.ask(f"{DOUBLE}@[simp, grind =] theorem own (n : Nat) : {CLAIM} := {proof}")
    assert titles(answer)[0] == "Induction on n"
    assert titled(answer, "Induction on n").remainder == "1 hole"


async def test_what_is_opened_around_the_hole_is_in_scope(lean):
    async with lean.site("example (n : Nat) : n ≤ n * n := by\n  open Nat in ‸sorry") as site:
        assert await site.goal.trial("exact le_mul_self n") == []


async def test_a_term_hole_has_the_type_that_is_settled_after_it(lean):
    answer = await lean.ask("example (p q : Prop) (hq : q) : p ∨ q := (fun h => Or.inl h) ‸sorry")
    assert answer.goal.endswith("⊢ p")


async def test_a_module_file(lean):
    answer = await lean.ask("module\n\npublic section\n\n" + THEOREM)
    assert titles(answer)[0] == "Induction on n"
    lean.assert_every_edit_compiles(answer)


async def test_lean_finds_the_holes(lean):
    text = (
        '-- sorry\ndef s := "sorry"\nmacro "later" : tactic => `(tactic| sorry)\n'
        "def n : Nat := sorry\nexample : 1 = 2 ∧ 2 = 3 := ⟨by sorry, by admit⟩ /- sorry -/"
    )
    holes = await lean.engine.holes(Source(lean.path, Document(text)))
    assert [Document(text).position(hole) for hole in holes] == [(3, 15), (4, 31), (4, 41)]


async def test_a_changed_definition_changes_the_verdict(lean):
    goal = "\nexample : size = 3 := by ‸sorry"
    true, false = [await lean.ask(f"def size := {size}{goal}") for size in (3, 4)]
    assert true.goal == false.goal
    assert [s.contract for s in true.suggestions[:1]] == ["CLOSE"]
    assert "CLOSE" not in [s.contract for s in false.suggestions]


async def test_a_longer_command_above_is_read_again(lean):
    await lean.ask("def size := 3\nexample : size = 3 := by ‸sorry")
    answer = await lean.ask("def size := 3\n  + 1\nexample : size = 3 := by ‸sorry")
    assert "CLOSE" not in [s.contract for s in answer.suggestions]
