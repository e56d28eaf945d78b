"""Each contract's own Lean text and examples are its tests."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

from benchmarks.plain_lean import compile_text
from tender.authoring import lock
from tender.authoring.catalogue import description
from tender.authoring.creating import starter
from tender.authoring.examples import proved, refuse_near_miss
from tender.authoring.scaffolds import STANDARD_AXIOMS
from tender.authoring.verifying import verify
from tender.authoring.workshop import Workshop
from tender.library.loading import SHIPPED, load_contract, load_library
from tests.support import THEOREM, titled, titles, write

LIBRARY = load_library()
DOCS = Path(__file__).parent.parent / "docs"
CONTRACTS = pytest.mark.parametrize("contract", LIBRARY.contracts.values(), ids=lambda c: c.id)


def without_imports(sources):
    return [source for source in sources if not source.startswith("import")]


def test_the_library_loads_whole():
    assert LIBRARY.problems == ()
    assert list(LIBRARY.contracts) == sorted(p.parent.name for p in SHIPPED.glob("*/contract.toml"))
    sets = Counter(contract.set for contract in LIBRARY.contracts.values())
    assert sets == {"competition": 82, "everyday": 26}


def test_every_contract_is_as_it_was_verified():
    assert lock.unverified(LIBRARY) == [], "Run `tender contracts verify --project DIR` for these."
    entries = lock.read_lock(SHIPPED)
    assert entries.keys() == LIBRARY.contracts.keys()
    assert {axiom for entry in entries.values() for axiom in entry.axioms} <= STANDARD_AXIOMS
    assert len({entry.mathlib for entry in entries.values()} - {None}) == 1


@CONTRACTS
def test_a_contract_has_two_goals_a_near_miss_and_a_catalogue_entry(contract):
    assert len({example.source for example in contract.examples}) >= 2
    assert all(example.title for example in contract.examples)
    assert contract.near_misses
    assert description(contract) in (DOCS / "catalogue.md").read_text("utf-8")


async def test_without_mathlib_every_pattern_elaborates_or_is_left_out(lean):
    patterns = [v.pattern() for c in LIBRARY.contracts.values() for v in c.variants]
    async with lean.site(THEOREM) as site:
        assert [result.error for result in await site.goal.match(patterns) if result.error] == []


@pytest.mark.parametrize(
    "contract", [c for c in LIBRARY.contracts.values() if not c.needs_mathlib], ids=lambda c: c.id
)
async def test_a_core_contract_verifies_without_mathlib(lean, contract):
    verification = await verify(Workshop(lean.engine, None), contract)
    assert verification.faults == []
    assert verification.entry == lock.read_lock(SHIPPED)[contract.id]


@pytest.mark.parametrize(
    "contract",
    [c for c in LIBRARY.contracts.values() if without_imports(e.source for e in c.examples)],
    ids=lambda c: c.id,
)
async def test_core_examples_are_proved_under_plain_lean(lean, contract):
    workshop = Workshop(lean.engine, None)
    for example in contract.examples:
        if without_imports([example.source]):
            text = (await proved(workshop, contract, example)).text
            messages = compile_text(lean.toolchain, text)
            assert [m.text for m in messages if m.severity == "error" or "sorry" in m.text] == []
    for source in without_imports(contract.near_misses):
        await refuse_near_miss(workshop, contract, source)


def own_copy(root, old, new):
    folder = shutil.copytree(SHIPPED / "STEP.IFF", root / "mine")
    text = (folder / "contract.toml").read_text("utf-8").replace("STEP.IFF", "OWN.IFF")
    assert old in text
    return write(folder / "contract.toml", text.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format = 1", "format = = 1", "format = = 1", "is not valid TOML: Invalid value"),
        ("format = 1", "format = 2", "format = 2", "Correct `format`"),
        ("weight = 58", "", "[[variants]]", "`variants.0.weight`. This key is missing"),
        ("weight = 58", "weight = 58\nwieght = 1", "wieght = 1", "There is no such key"),
        ("${p ↔ q}", "${p ↔ q", 'target = "${p ↔ q"', "is never closed"),
        ("· intro $h", "· intro $", 'template = """', "must be followed by a name"),
        ("goal (p ↔ q)", "goal", 'find = ["goal"]', "should be a relation followed by its terms"),
        ("weight = 58", 'weight = 58\nscaffold = "gone"', 'scaffold = "gone"', "no `theorem gone`"),
        ("weight = 58", 'weight = 58\nreplaces = ["gone"]', 'replaces = ["gone"]', "no variant"),
        ('variant = "directions"', 'variant = "gone"', 'variant = "gone"', "no variant `gone`"),
    ],
)
def test_a_malformed_contract_is_named_by_line_and_the_rest_load(tmp_path, old, new, line, cause):
    path = own_copy(tmp_path, old, new)
    library = load_library(tmp_path)
    (problem,) = library.problems
    lines = path.read_text("utf-8").split("\n")
    assert str(problem).startswith(f"{path}:{lines.index(line) + 1}: ")
    assert cause in problem.reason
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


def test_the_manual_shows_the_starter():
    assert starter("OWN.CANCEL")[0] in (DOCS / "contracts.md").read_text("utf-8")


def test_a_contract_of_the_first_release_opens_and_keeps_its_hash():
    contract = load_contract(Path(__file__).with_name("stored") / "OWN.CANCEL")
    assert contract.variants[0].conditions[0].statement == "0 < c"
    assert lock.read_lock(Path(__file__).with_name("stored"))["OWN.CANCEL"].hash == lock.digest(
        contract
    )
