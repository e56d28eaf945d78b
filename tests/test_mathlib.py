"""What needs Mathlib: a built Lake project, named by `TENDER_MATHLIB_PROJECT`."""

import os
from pathlib import Path

import pytest

from benchmarks import textbook
from benchmarks.plain_lean import compile_text
from tender.authoring import lock
from tender.authoring.catalogue import catalogue
from tender.authoring.examples import proved
from tender.authoring.verifying import verify
from tender.authoring.workshop import open_workshop
from tender.library.loading import SHIPPED, load_library, with_part_of_mathlib
from tender.settings import load_settings
from tender.suggestion import describe
from tests.scripted_model import advertisement, proposal
from tests.support import inserted, tender, titled, titles, write
from tests.test_drafting import NEW, draft, method, methods

PROJECT = os.environ.get("TENDER_MATHLIB_PROJECT")
pytestmark = pytest.mark.skipif(not PROJECT, reason="TENDER_MATHLIB_PROJECT is not set")
ROOT = Path(__file__).parent.parent
LIBRARY = load_library()
SLOPE = """\
example (f : ℝ → ℝ) (hf : Differentiable ℝ f) (h1 : f 1 = 2) (h3 : f 3 = 8) :
    ∃ c, deriv f c = 3 := by
  sorry
"""


@pytest.fixture(scope="module")
async def workshop(lean):
    async with open_workshop(load_settings(), Path(PROJECT)) as workshop:
        yield workshop


@pytest.fixture
def ask(workshop):
    return lambda goal: workshop.suggest(f"import Mathlib\n\n{goal}")


@pytest.mark.parametrize(
    "contract", [c for c in LIBRARY.contracts.values() if c.needs_mathlib], ids=lambda c: c.id
)
async def test_a_contract_verifies(workshop, contract):
    verification = await verify(workshop, contract)
    assert verification.faults == []
    assert verification.entry.axioms == lock.read_lock(SHIPPED)[contract.id].axioms


async def test_plain_lean_agrees_that_each_first_example_is_proved(lean, workshop):
    header = with_part_of_mathlib("import Mathlib\n")
    blocks = []
    for number, contract in enumerate(LIBRARY.contracts.values()):
        for example in [e for e in contract.examples if e.source.startswith("import")][:1]:
            text = (await proved(workshop, contract, example)).text.removeprefix(header)
            blocks.append(f"namespace Example{number}\n{text}\nend Example{number}\n")
    messages = compile_text(lean.toolchain, header + "".join(blocks), Path(PROJECT))
    assert [m.text for m in messages if m.severity == "error" or "sorry" in m.text] == []


async def test_the_mean_value_theorem_finds_its_function_and_interval(ask):
    answer = await ask(SLOPE)
    assert titles(answer)[0] == "Mean value theorem for f on [1, 3]"
    assert inserted(answer, titles(answer)[0]).endswith(
        """by
  -- Mean value theorem for f on [1, 3]
  have hcont : ContinuousOn f (Set.Icc 1 3) := hf.continuous.continuousOn
  have hdiff : DifferentiableOn ℝ f (Set.Ioo 1 3) := hf.differentiableOn
  obtain ⟨c, hc, hslope⟩ := exists_deriv_eq_slope f (by norm_num) hcont hdiff
  sorry
"""
    )


@pytest.mark.parametrize(("domain", "index"), [("Fin n", "i"), ("ℕ", "i ∈ Finset.range n")])
async def test_cauchy_schwarz_leads_and_am_gm_lacks_its_condition(ask, domain, index):
    claim = f"(∑ {index}, a i) ^ 2 ≤ n * ∑ {index}, a i ^ 2"
    answer = await ask(f"example (n : ℕ) (a : {domain} → ℝ) : {claim} := by sorry")
    assert answer.suggestions[0].contract == "INEQ.CAUCHY"
    assert "α :=" not in answer.suggestions[0].step.script
    (condition,) = titled(answer, "AM-GM for a").findings.conditions
    assert condition.statement.endswith("0 ≤ a i")
    assert describe(condition) == "not given"


@pytest.mark.parametrize(
    ("hypothesis", "term", "reason"),
    [
        ("(h : 0 ≤ x)", "x", "by h"),
        ("", "x ^ 2 + 1", "by positivity"),
        ("(h : 3 ≤ x)", "x - 2", "by linarith"),
    ],
)
async def test_a_condition_arrives_proved(ask, hypothesis, term, reason):
    answer = await ask(f"example (x y : ℝ) {hypothesis} : √({term}) * y = 1 := by sorry")
    (square,) = (s for s in answer.suggestions if s.findings.variant == "square_roots")
    assert [(c.status, c.reason) for c in square.findings.conditions] == [("proved", reason)]


async def test_a_models_bindings_are_checked(lean, model, tmp_path):
    bindings = {"f": "f", "a": "1", "b": "5 / 2"}
    claims = {"target": "`f`", "action": "`deriv f`", "cites": ["lagrange"]}
    model.replies = [
        advertisement(proposal("ANA.MVT", variant="lagrange", bindings=bindings, **claims))
    ]
    path = write(
        tmp_path / "A.lean", f"import Mathlib.Analysis.Calculus.Deriv.MeanValue\n\n{SLOPE}"
    )
    finished = tender("suggest", path, "--project", PROJECT, **model.env)
    assert "1. Mean value theorem for f on [1, 5 / 2]  ANA.MVT · ready" in finished.stdout


def test_a_method_that_needs_an_import_says_so_and_comes_last(lean, tmp_path):
    path = write(tmp_path / "A.lean", f"import Mathlib.Analysis.Calculus.Deriv.Basic\n\n{SLOPE}")
    listed = tender("suggest", path, "--project", PROJECT, "--top", 2).stdout
    assert "2. Mean value theorem for f on [1, 3]" in listed
    assert "Needs a new import: Mathlib.Analysis.Calculus.Deriv.MeanValue." in listed
    assert (
        tender("suggest", f"{path}:5", "--project", PROJECT, "--top", 2, "--apply", 2).returncode
        == 0
    )
    assert "Basic\nimport Mathlib.Analysis.Calculus.Deriv.MeanValue\n\n" in path.read_text("utf-8")
    assert lean.errors(path.read_text("utf-8"), Path(PROJECT)) == []


async def test_a_contract_is_derived_from_a_mathlib_theorem(workshop, ask, tmp_path):
    name = "Real.sin_lt"
    options = ("--project", PROJECT, "--contracts", tmp_path)
    finished = tender("contracts", "new", "OWN.SINE", "--from", name, *options)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    with workshop.engine.also_reading(tmp_path):
        answer = await ask("example (t : ℝ) (h : 1 < t) : Real.sin (t ^ 2) ≠ t ^ 2 := by sorry")
    assert "Real.sin_lt h₁" in inserted(answer, "Real.sin_lt for t ^ 2")


def test_a_draft_may_use_mathlibs_tactics(model, tmp_path):
    proof = """\
intro x hx
obtain ⟨y, hy⟩ : ∃ y, x = y ^ 2 := by use √x; rw [Real.sq_sqrt hx.le]
by_contra h
rcases le_total x 1 with hle | hle <;> ring_nf at h
all_goals
  apply h
  calc 1 - x⁻¹ ≤ Real.log x := Real.one_sub_inv_le_log_of_pos hx
    _ ≤ Real.log x := by gcongr"""
    goals = [f"∀ x : ℝ, 0 < x → 1 - ({t})⁻¹ ≤ Real.log ({t})" for t in ("x", "x + 1")]
    reply = draft(
        statement=goals[0],
        proof=proof,
        instance_statement="1 - 2⁻¹ ≤ Real.log 2",
        instance_proof="exact log_step 2 (by norm_num)",
        goals=[{"statement": goal, "proofs": []} for goal in goals],
    )
    model.replies = [methods(method("OWN.LOG", "Lower tangent")), NEW, reply]
    options = ("--project", PROJECT, "--contracts", tmp_path)
    finished = tender(
        "contracts", "draft", write(tmp_path / "a.md", "Bound it."), *options, **model.env
    )
    assert finished.returncode == 0, model.requests[-1]["messages"][1]["content"]
    assert lock.read_lock(tmp_path)["OWN.LOG"].mathlib


async def test_the_catalogue_is_current(workshop):
    assert await catalogue(workshop, print) == (ROOT / "docs" / "catalogue.md").read_text("utf-8")


async def test_on_textbook_goals_the_method_is_ready_and_every_edit_compiles(workshop):
    results, errors = await textbook.measure(workshop, textbook.GOALS.read_text("utf-8"))
    assert (len(results), errors) == (60, [])
    assert sum(result.place is not None for result in results) >= 48


def test_each_goal_of_the_tour_leads_with_the_method_that_its_comment_names():
    path = ROOT / "examples" / "Mathlib.lean"
    shown = tender("suggest", path, "--project", PROJECT, "--top", 1).stdout
    named = [line[3:] for line in path.read_text("utf-8").split("\n") if line.startswith("-- ")]
    assert [line[3:].partition("  ")[0] for line in shown.split("\n") if line[:3] == "1. "] == named
