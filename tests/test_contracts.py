"""Each contract's own Lean text and examples are its tests."""

import re
import shutil
from pathlib import Path

import pytest

from benchmarks.plain_lean import compile_text
from tender.library.loading import SHIPPED, load_library
from tests.support import THEOREM, inserted, titled, titles, write

LIBRARY = load_library()
CONTRACTS = pytest.mark.parametrize("contract", LIBRARY.contracts.values(), ids=lambda c: c.id)


def marked(source):
    return source.replace("sorry", "‸sorry")


def test_the_library_loads_whole():
    assert LIBRARY.problems == ()
    assert list(LIBRARY.contracts) == sorted(p.parent.name for p in SHIPPED.glob("*/contract.toml"))


async def test_every_pattern_elaborates(lean):
    patterns = [v.pattern() for c in LIBRARY.contracts.values() for v in c.variants]
    async with lean.site(THEOREM) as site:
        assert [result.error for result in await site.goal.match(patterns) if result.error] == []


@CONTRACTS
def test_scaffolds_are_proved_used_and_on_standard_axioms(lean, contract):
    scaffolds = sorted({variant.scaffold for variant in contract.variants if variant.scaffold})
    queries = [f"#print axioms {name}" for name in scaffolds]
    anchors = [f"#check @{name}" for variant in contract.variants for name in variant.anchors]
    messages = compile_text(lean.toolchain, "\n".join([contract.lean, *queries, *anchors]))
    assert [message.text for message in messages if message.severity != "information"] == []
    for message in messages[: len(queries)]:
        listed = re.findall(r"[\w.]+", message.text.partition("[")[2])
        assert set(listed) <= {"propext", "Classical.choice", "Quot.sound"}
    worked = " ".join(part for part in contract.lean.split("\n\n") if part.startswith("example"))
    assert worked
    assert [name for name in scaffolds if name not in worked] == []


@CONTRACTS
async def test_examples_are_offered_and_their_proofs_close_the_holes(lean, contract):
    assert {example.variant for example in contract.examples} == {v.id for v in contract.variants}
    for example in contract.examples:
        answer = await lean.ask(marked(example.source))
        suggestion = titled(answer, example.title)
        assert (suggestion.contract, suggestion.findings.variant) == (contract.id, example.variant)
        text = inserted(answer, example.title)
        holes = suggestion.insertion.holes()
        for hole, proof in reversed(list(zip(holes, example.proofs, strict=True))):
            text = f"{text[:hole]}({proof}){text[hole + len('sorry') :]}"
        messages = compile_text(lean.toolchain, text)
        assert [m.text for m in messages if m.severity == "error" or "sorry" in m.text] == [], text


@CONTRACTS
async def test_near_misses_are_not_ready(lean, contract):
    assert contract.near_misses
    for source in contract.near_misses:
        suggestions = (await lean.ask(marked(source))).suggestions
        assert contract.id not in [s.contract for s in suggestions if s.findings.status == "ready"]


def own_copy(root, old, new):
    folder = shutil.copytree(SHIPPED / "STEP.IFF", root / "mine")
    text = (folder / "contract.toml").read_text("utf-8").replace("STEP.IFF", "OWN.IFF")
    assert old in text
    return write(folder / "contract.toml", text.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = = 1", "is not valid TOML: Invalid value (at line 1"),
        ("format = 1", "format = 2", "Correct `format`"),
        ("weight = 58", "", "`variants.0.weight` in"),
        ("weight = 58", "weight = 58\nwieght = 1", "There is no such key"),
        ("${p ↔ q}", "${p ↔ q", "is never closed"),
        ("goal (p ↔ q)", "goal", "should be a relation followed by its terms"),
        ("weight = 58", 'weight = 58\nscaffold = "gone"', "has no `theorem gone`"),
    ],
)
def test_a_malformed_contract_is_named_and_the_rest_load(tmp_path, old, new, cause):
    path = own_copy(tmp_path, old, new)
    library = load_library(tmp_path)
    (problem,) = library.problems
    assert str(path) in problem
    assert cause in problem
    assert library.contracts.keys() == LIBRARY.contracts.keys()


def test_a_contract_saved_on_windows_loads_the_same(tmp_path):
    folder = shutil.copytree(SHIPPED / "NT.SIZE", tmp_path / "mine")
    for path in folder.iterdir():
        write(path, "\ufeff" + path.read_text("utf-8").replace("\n", "\r\n"))
    library = load_library(tmp_path)
    assert library.own == {"NT.SIZE"}
    assert library.contracts["NT.SIZE"] == LIBRARY.contracts["NT.SIZE"]


@pytest.mark.parametrize(
    ("find", "note"),
    [("gaol (p ↔ q)", "unknown relation `gaol`"), ("goal (p ↔ r)", "Unknown identifier `r`")],
)
async def test_lean_reports_a_fault_in_an_own_contract(lean, tmp_path, find, note):
    own_copy(tmp_path, "goal (p ↔ q)", find)
    async with lean.configured(contracts=tmp_path) as own:
        answer = await own.ask("example (p q : Prop) : p ↔ q := by ‸sorry")
    assert "Correct OWN.IFF, variant `directions`" in answer.notes[0]
    assert note in answer.notes[0]
    assert "Prove each direction" in titles(answer)


async def test_a_variant_whose_anchor_is_missing_is_left_out(lean, tmp_path):
    own_copy(tmp_path, "weight = 58", 'weight = 99\nanchors = ["Nat.strong_induction_on"]')
    async with lean.configured(contracts=tmp_path) as own:
        answer = await own.ask("example (p q : Prop) : p ↔ q := by ‸sorry")
    assert answer.notes == ()
    assert titled(answer, "Prove each direction").contract == "STEP.IFF"


async def test_the_contract_in_the_manual_works(lean, tmp_path):
    manual = (Path(__file__).parent.parent / "docs" / "contracts.md").read_text("utf-8")
    write(tmp_path / "own" / "contract.toml", manual.partition("```toml\n")[2].partition("```")[0])
    write(tmp_path / "own" / "scaffolds.lean", "")
    async with lean.configured(contracts=tmp_path) as own:
        contract = own.engine.library.contracts["OWN.CANCEL"]
        await test_examples_are_offered_and_their_proofs_close_the_holes(own, contract)
