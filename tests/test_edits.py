"""What is inserted, judged by plain `lean`."""

import pytest

from lean_bridge.errors import RefusedError
from tender.scaffold.insertion import Inserter
from tender.scaffold.steps import Step
from tests.support import CLAIM, DOUBLE, THEOREM, inserted, titled, titles, unmarked

PAIR = f"{DOUBLE}example (n : Nat) : {CLAIM} ∧ True := "
SINGLE = f"{DOUBLE}example (n : Nat) : {CLAIM} :="
BY_CASES = f"{DOUBLE}example (n : Nat) : Bool → {CLAIM}"
LINES = ["-- Induction on n", "induction n with", "| zero => rfl", "| succ n ih => sorry"]


def block(indent, lines=LINES):
    return "".join(f"\n{' ' * indent}{line}" for line in lines)


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        (
            PAIR + "by\n  constructor\n  · ‸sorry\n  · trivial\n",
            PAIR + f"by\n  constructor\n  · {block(4).lstrip()}\n  · trivial\n",
        ),
        (PAIR + "⟨by ‸sorry, trivial⟩ -- keep", PAIR + f"⟨by{block(2)}, trivial⟩ -- keep"),
        (PAIR + "And.intro ‸sorry trivial", PAIR + f"And.intro (by{block(2)}) trivial"),
        (
            PAIR + "by\n  constructor\n  ‸sorry\n  trivial",
            PAIR
            + f"by\n  constructor\n  {LINES[0]}\n  · {block(4, LINES[1:]).lstrip()}\n  trivial",
        ),
        (SINGLE + " ‸sorry", SINGLE + f" by{block(2)}"),
        (SINGLE + "\n  ‸sorry", SINGLE + f" by{block(2)}"),
        (SINGLE + " by ‸sorry -- keep\n", SINGLE + f" by{block(2)} -- keep\n"),
        (SINGLE + " by\n  skip; ‸sorry", SINGLE + f" by\n  skip{block(2)}"),
        (SINGLE + " by\n  ‸sorry; done", SINGLE + f" by\n  ({block(4)}); done"),
        (SINGLE + " by\n  all_goals ‸sorry", SINGLE + f" by\n  all_goals{block(4)}"),
        (
            f"{DOUBLE}example (n : Nat) :\n    {CLAIM} := by ‸sorry",
            f"{DOUBLE}example (n : Nat) :\n    {CLAIM} := by{block(2)}",
        ),
        (
            f"{BY_CASES}\n  | true => ‸sorry\n  | false => sorry",
            f"{BY_CASES}\n  | true => by{block(4)}\n  | false => sorry",
        ),
    ],
)
async def test_layout(lean, marked, expected):
    answer = await lean.ask(marked)
    assert inserted(answer, "Induction on n") == expected
    assert lean.errors(expected) == []


async def test_a_hole_with_no_room_for_the_usual_layout(lean):
    answer = await lean.ask(SINGLE + f" by have h : {CLAIM} := (by first | ‸sorry | fail); exact h")
    assert lean.errors(inserted(answer, "Induction on n")) == []


async def test_line_ends_are_kept_and_change_nothing(lean):
    clean = await lean.ask(THEOREM)
    crlf = await lean.ask(THEOREM.replace("\n", "\r\n"))
    unended = await lean.ask(THEOREM.rstrip())
    assert titles(clean) == titles(crlf) == titles(unended)
    text = inserted(clean, "Induction on n")
    assert inserted(crlf, "Induction on n") == text.replace("\n", "\r\n")
    assert inserted(unended, "Induction on n") == text.rstrip()


async def test_an_edit_names_what_it_uses(lean):
    answer = await lean.ask("example : ∀ n : Nat, 0 < n → n ≠ 0 := by intros; ‸sorry")
    assert inserted(answer, "Close the goal with omega").endswith("by intros; omega")
    assert "  rename_i n _\n  induction n with" in inserted(answer, "Induction on n")
    assert not any("✝" in edit.text for s in answer.suggestions for edit in s.edits)
    lean.assert_every_edit_compiles(answer)


async def test_a_shadowed_variable_gets_a_name_of_its_own(lean):
    answer = await lean.ask(f"{SINGLE} by\n  have n : True := trivial\n  ‸sorry")
    assert "  rename_i k\n  induction k with" in inserted(answer, "Induction on k")


async def test_leading_binders_are_introduced(lean):
    answer = await lean.ask(f"{DOUBLE}example : ∀ n, {CLAIM} := by\n  ‸sorry")
    assert "  intro n\n  induction n with" in inserted(answer, "Induction on n")


async def test_a_file_without_mathlib_gets_the_core_name(lean):
    answer = await lean.ask(
        "example (f : Nat → Nat) (h : ∀ n, f n = f (n / 2)) (n : Nat) : f n = f 0 := by ‸sorry"
    )
    text = inserted(answer, "Strong induction on n")
    assert "using Nat.strongRecOn with" in text
    assert lean.errors(text) == []


async def test_a_restated_term_keeps_its_type(lean):
    plain = await lean.ask("example : (2 : Int) - 5 < 0 := by ‸sorry")
    lean.assert_every_edit_compiles(plain)
    answer = await lean.ask(
        "example (p : Prop) : if (2 : Int) - 5 < 0 then p else False := by ‸sorry"
    )
    assert "by_cases hc : (2 : Int) - 5 < 0\n" in inserted(answer, "Cases on whether 2 - 5 < 0")
    lean.assert_every_edit_compiles(answer)


@pytest.mark.parametrize(
    "proof",
    [
        f"(n : Nat) : {CLAIM} ∧ n ≤ double n := by\n  constructor <;> ‸sorry",
        f"(n : Nat) (p : Prop) : {CLAIM} ∧ (p ∨ ¬p) := by\n  constructor <;> ‸sorry\n",
        "(n : Nat) : n ≤ double n := by\n  apply Nat.le_trans\n  · ‸sorry\n  · sorry\n  · exact n",
    ],
)
async def test_later_branches_still_compile(lean, proof):
    answer = await lean.ask(f"{DOUBLE}example {proof}")
    assert "CLOSE" not in [s.contract for s in answer.suggestions if s.edits]
    for suggestion in answer.suggestions:
        assert bool(suggestion.edits) != (suggestion.findings.status == "advice")
        assert lean.errors(answer.document.edited(suggestion.edits).raw) == []


async def test_a_step_that_breaks_a_sibling_goal_has_no_edit(lean):
    answer = await lean.ask(
        "example (p q : Prop) (n : Nat) : (p ↔ q) ∧ n = 3 := by\n  constructor <;> ‸sorry"
    )
    assert titled(answer, "Prove each direction").edits == ()


async def test_a_parse_error_elsewhere_does_not_hide_an_edits_error(lean):
    document, cursor = unmarked(
        "example : 1 = 2 ∧ True := by\n  constructor\n  · ‸sorry\n  · exact ("
    )
    async with lean.engine.pool.open(lean.path, document) as session, session.site(cursor) as site:
        with pytest.raises(RefusedError, match="would break the proof"):
            await Inserter(session, site).checked(Step("decide"))


async def test_a_quick_tactic_comes_first(lean):
    answer = await lean.ask("example (a b : Nat) (h : a < b ∨ b < a) : a ≠ b := by ‸sorry")
    assert titles(answer)[:2] == ["Close the goal with omega", "Cases on h"]


async def test_a_step_that_changes_nothing_is_not_offered(lean):
    answer = await lean.ask(
        "example (f : Nat → Nat) (h : ∀ n, f n < 9) (h₁ : f 2 < 9) : f 2 = 0 := ‸sorry"
    )
    assert "Put 2 into h" not in titles(answer)


async def test_conditions_are_proved_not_given_or_refuted(lean):
    async def condition(hypotheses):
        answer = await lean.ask(f"example (a b : Nat) {hypotheses} : b ≤ a / b := by ‸sorry")
        return next(s for s in answer.suggestions if s.contract == "STEP.CLEAR_DENOM")

    proved = await condition("(hb : 2 ≤ b) (h : b * b ≤ a)")
    assert "have hpos : 0 < b := by omega" in proved.step.script
    not_given = await condition("(f : Nat → Nat) (hb : f b ≤ a)")
    assert [c.status for c in not_given.findings.conditions] == ["open"]
    assert "have hpos : 0 < b := by\n  sorry" in not_given.step.script
    assert not_given.score < proved.score
    async with lean.configured(top=20) as wide:
        answer = await wide.ask("example (a b : Nat) (h : b * b ≤ a) : b ≤ a / b := by ‸sorry")
    refuted = titled(answer, "Multiply out the denominator b")
    assert (refuted.tier, refuted.role, refuted.edits) == (2, "support", ())
    assert refuted.findings.conditions[0].reason == "false for a = 0, b = 0"


PIGEONS = "(a : Nat → Nat) : ∃ i j, i < j ∧ a i % 7 = a j % 7 := by\n  ‸sorry\n"


@pytest.mark.parametrize(
    "declaration",
    [
        f"-- A remark.\nopen Nat in\n/-- Docs. -/\n@[simp]\ntheorem two {PIGEONS}",
        f"mutual\ntheorem one : True := trivial\ntheorem two {PIGEONS}end\n",
    ],
)
async def test_a_lemma_goes_above_all_that_belongs_to_the_declaration(lean, declaration):
    text = inserted(await lean.ask(f"def x := 1\n\n{declaration}"), "Pigeonhole with 7 boxes")
    assert text.startswith("def x := 1\n\n/-- Among the numbers")
    assert f"⟩\n\n{declaration.partition('‸')[0]}" in text
    assert lean.errors(text) == []


async def test_a_lemma_is_added_once_and_takes_no_name_that_is_in_use(lean):
    taken = "theorem pigeonhole : True := trivial\n"
    first = inserted(await lean.ask(f"example {PIGEONS}\n{taken}"), "Pigeonhole with 7 boxes")
    second = inserted(await lean.ask(f"{first}\nexample {PIGEONS}"), "Pigeonhole with 7 boxes")
    assert second.count("theorem pigeonhole₁") == 1
    assert second.count(":= pigeonhole₁ 7") == 2
    assert lean.errors(second) == []


async def test_long_lines_are_wrapped(lean):
    long = " + ".join(["quantity"] * 9)
    answer = await lean.ask(
        f"example (f : Nat → Nat) (quantity : Nat) (h : ∀ x, f x = x * ({long})) :\n"
        "    f quantity = 7 := by\n  ‸sorry"
    )
    text = inserted(answer, "Put quantity into h")
    assert max(map(len, text.split("\n")[2:])) <= 100
    assert lean.errors(text) == []
