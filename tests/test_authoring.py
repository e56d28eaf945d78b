"""`contracts new` and `contracts verify`, the lock file, and a project's own contracts."""

import json

import pytest

from tender.authoring import lock
from tender.authoring.creating import starter
from tender.authoring.verifying import verify
from tender.authoring.workshop import Workshop
from tender.library.loading import load_library
from tests.support import inserted, lake_project, tender, titled, titles, write

pytestmark = pytest.mark.usefixtures("lean")
CANCELS = "example (k m n : Nat) (h : (k + 1) * m = (k + 1) * n) : 2 ^ m = 2 ^ n := by ‸sorry"
LEMMAS = """\
def triple (n : Nat) : Nat := n + n + n

theorem lt_triple {n : Nat} (hpos : 0 < n) : n < triple n := by unfold triple; omega

theorem triple_add (a b : Nat) : triple (a + b) = triple a + triple b := by unfold triple; omega
"""


def own_starter(root, toml=("", ""), lean=("", "")):
    folder = root / "OWN.CANCEL"
    for name, text, (old, new) in zip(
        ("contract.toml", "scaffolds.lean"), starter("OWN.CANCEL"), (toml, lean), strict=True
    ):
        assert old in text
        write(folder / name, text.replace(old, new) if old else text)
    return folder


@pytest.fixture(scope="module")
def project(lean, tmp_path_factory):
    files = {
        "Demo.lean": "import Demo.Lemmas\n",
        "Demo/Defs.lean": LEMMAS.partition("theorem")[0],
        "Demo/Lemmas.lean": "import Demo.Defs\n\ntheorem" + LEMMAS.partition("theorem")[2],
    }
    root = lake_project(tmp_path_factory.mktemp("my project"), files)
    lean.lake(root, "build", "Demo")
    return root


def test_a_starter_verifies_and_is_locked_until_it_changes(tmp_path):
    own = tmp_path / "new folder"
    assert tender("contracts", "new", "MINE.CUT", "--contracts", own).returncode == 0
    assert lock.unverified(load_library(own)) == ["MINE.CUT"]
    verified = tender("contracts", "verify", "--own", "--contracts", own)
    assert verified.returncode == 0
    assert "1 of 1 contracts verified with Lean 4.33.0" in verified.stdout
    assert lock.unverified(load_library(own)) == []
    for name, old, new in [
        ("contract.toml", "That factor may", "The factor may"),
        ("scaffolds.lean", "\n", "\r\n"),
    ]:
        path = own / "MINE.CUT" / name
        write(path, path.read_text("utf-8").replace(old, new))
        assert lock.unverified(load_library(own)) == []
    path = own / "MINE.CUT" / "contract.toml"
    write(path, path.read_text("utf-8").replace("0 < c", "1 < c"))
    assert lock.unverified(load_library(own)) == ["MINE.CUT"]
    assert (
        "run `tender contracts verify` for MINE.CUT"
        in tender("doctor", TENDER_CONTRACTS=str(own)).stdout
    )


@pytest.mark.parametrize(
    ("contract", "cause"), [("cancel", "is no id"), ("NT.MOD", "There already is a contract")]
)
def test_new_refuses_an_id_that_is_malformed_or_taken(tmp_path, contract, cause):
    finished = tender("contracts", "new", contract, "--contracts", tmp_path)
    assert (finished.returncode, list(tmp_path.iterdir())) == (2, [])
    assert cause in finished.stderr


TAUTOLOGY = "theorem cancel_factor (p : Prop) (h : p) : p := h\n\nexample := cancel_factor True"
PROOF = "Nat.eq_of_mul_eq_mul_left hpos h"


@pytest.mark.parametrize(
    ("toml", "lean_text", "place", "cause"),
    [
        (("", ""), (PROOF, "sorry"), "scaffolds.lean:2", "uses `sorry`"),
        (("", ""), (PROOF, "rfl"), "scaffolds.lean:3", "Type mismatch"),
        (
            ("", ""),
            (
                f"a = b :=\n  {PROOF}",
                "a = b :=\n  (fun _ => " + PROOF + ") (by decide +native : 1 < 2)",
            ),
            "scaffolds.lean:2",
            "rests on the axiom",
        ),
        (
            ("", ""),
            (
                starter("A.B")[1],
                TAUTOLOGY,
            ),
            "scaffolds.lean:1",
            "is a tautology",
        ),
        (
            ("", ""),
            (":= cancel_factor 3 m n (by decide) h", ":= by omega"),
            "scaffolds.lean:2",
            "no worked",
        ),
        (
            ('left"]\nclosers', 'left", "Nat.gone"]\nclosers'),
            ("", ""),
            "contract.toml:13",
            "Nat.gone",
        ),
        (("rw [heq]", "rfl"), ("", ""), "contract.toml:33", "proofs do not close the holes"),
        (("rw [heq]", "sorry"), ("", ""), "contract.toml:33", "proofs has a hole"),
        (('["rw [heq]"]', "[]"), ("", ""), "contract.toml:33", "0 proofs for the 1 holes"),
        (("in h", "in g"), ("", ""), "contract.toml:33", "Its title is “Cancel k + 1 in h”"),
        (("$hpos ${h}", "${h}"), ("", ""), "contract.toml:33", "makes no step"),
        (("{h : c * a", "{h : c + a"), ("", ""), "contract.toml:33", "clauses do not match"),
        (
            ("(a b : Nat) : a + b = b + a", "(a b : Nat) (h : 2 * a = 2 * b) : a ∣ b"),
            ("", ""),
            "contract.toml:5",
            "is ready on this near miss",
        ),
    ],
)
async def test_verify_names_each_fault_by_line(lean, tmp_path, toml, lean_text, place, cause):
    folder = own_starter(tmp_path, toml, lean_text)
    with lean.engine.also_reading(tmp_path):
        workshop = Workshop(lean.engine, None)
        verification = await verify(workshop, workshop.library.contracts["OWN.CANCEL"])
    assert verification.entry is None
    faults = [str(fault) for fault in verification.faults]
    assert [f for f in faults if f.startswith(f"{folder / place}: ") and cause in f], faults


def test_verify_locks_nothing_that_fails_and_says_when_mathlib_is_missing(tmp_path):
    own_starter(tmp_path, toml=("rw [heq]", "rfl"))
    before = lock.read_lock(lock.SHIPPED)
    finished = tender(
        "contracts", "verify", "OWN.CANCEL", "ana.mvt", "--json", "--contracts", tmp_path
    )
    own, shipped = json.loads(finished.stdout)
    assert (finished.returncode, own["ok"], shipped["ok"]) == (1, False, False)
    assert "It needs Mathlib" in shipped["faults"][0]["message"]
    assert (lock.read_lock(tmp_path), lock.read_lock(lock.SHIPPED)) == ({}, before)


def test_a_damaged_lock_file_is_named_and_kept(tmp_path):
    own_starter(tmp_path)
    path = write(tmp_path / "contracts.lock", "format = 2\n")
    finished = tender("contracts", "verify", "--own", "--contracts", tmp_path)
    assert (finished.returncode, path.read_text()) == (2, "format = 2\n")
    assert f"{path}:1: Correct `format`" in finished.stderr


async def test_a_projects_contracts_serve_that_project_alone(lean, tmp_path):
    root = lake_project(tmp_path, {})
    own_starter(root / ".tender" / "contracts")
    assert "Cancel k + 1 in h" in titles(await lean.ask(CANCELS, root / "Work.lean"))
    assert "Cancel k + 1 in h" not in titles(await lean.ask(CANCELS))
    assert "OWN.CANCEL" in tender("contracts", "list", cwd=root).stdout


def test_the_users_contracts_are_found_beside_the_config_file(tmp_path):
    config = str(tmp_path / "config.toml")
    assert (
        tender("contracts", "new", "MINE.CUT", cwd=tmp_path, TENDER_CONFIG=config).returncode == 0
    )
    assert (tmp_path / "contracts" / "MINE.CUT" / "contract.toml").is_file()
    assert "MINE.CUT" in tender("contracts", "list", TENDER_CONFIG=config).stdout


async def test_a_contract_derived_from_a_theorem_finds_its_bindings_and_its_import(lean, project):
    finished = tender("contracts", "new", "OWN.GROWS", "--from", "lt_triple", cwd=project)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert "OWN.GROWS" in lock.read_lock(project / ".tender" / "contracts")
    lean.engine.forget_contracts()
    path = project / "Work.lean"

    goal = "example (k : Nat) (h : 2 ≤ k) : triple (k - 1) ≠ 1 := by\n  ‸sorry\n"
    answer = await lean.ask(f"import Demo\n{goal}", path)
    assert "have hfact : k - 1 < triple (k - 1) := lt_triple hpos" in inserted(
        answer, "lt_triple for k - 1"
    )

    unimported = (
        "import Demo.Defs -- the definitions\r\n\r\n"
        "example (k : Nat) : k + 1 < triple (k + 1) := by\r\n  ‸sorry\r\n"
    )
    assert "OWN.GROWS" not in [s.contract for s in (await lean.ask(unimported, path)).suggestions]
    answer = await lean.ask(unimported, path, may_import=True)
    last = answer.suggestions[-1]
    assert (last.contract, last.remarks) == ("OWN.GROWS", ["Needs a new import: Demo.Lemmas."])
    text = answer.document.edited(last.edits).raw
    assert text.startswith(
        "import Demo.Defs -- the definitions\r\nimport Demo.Lemmas\r\n\r\nexample"
    )
    assert lean.errors(text, project) == []

    clash = f"{unimported}\r\ntheorem triple_add : True := trivial\r\n"
    assert not any(s.imports for s in (await lean.ask(clash, path, may_import=True)).suggestions)


def test_a_contract_is_derived_from_a_core_theorem(tmp_path):
    name = "Nat.exists_eq_add_of_lt"
    finished = tender("contracts", "new", "OWN.GAP", "--from", name, "--contracts", tmp_path)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    (variant,) = load_library(tmp_path).contracts["OWN.GAP"].variants
    assert ([c.statement for c in variant.conditions], variant.imports) == (["m < n"], ())


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Nat.gone", "there is no theorem"),
        ("Nat.add", "is not a theorem"),
        ("trivial", "no variable"),
    ],
)
def test_nothing_is_derived_from_what_is_no_usable_theorem(tmp_path, name, cause):
    finished = tender("contracts", "new", "OWN.NONE", "--from", name, "--contracts", tmp_path)
    assert (finished.returncode, list(tmp_path.iterdir())) == (2, [])
    assert cause in finished.stderr


RULES = """\
format = 1
id = "OWN.RULES"
name = "Rules"
set = "everyday"
selection = { summary = "s", target = "t", use_when = "u", avoid_when = "a" }

[[variants]]
id = "fact"
summary = "State a bound"
mentions = ["triple"]
parameters = ["(p : Prop)"]
find = ["yields p"]
rules = ["Nat.gone", "lt_triple"]
weight = 80
title = "Bound: ${p}"
target = "${p}"
action = "State it"
obligations = []
template = "have $hfact : ${p} := $applied\\nsorry"

[[variants]]
id = "split"
summary = "Split a sum"
parameters = ["(t : Nat)", "{u : Nat}", "{g : Prop}"]
find = ["goal g", "rewrites g t u"]
rules = ["triple_add"]
replaces = ["fact"]
weight = 80
title = "Split ${t}"
target = "${t}"
action = "Rewrite it as ${u}"
obligations = []
template = "rw [$applied]\\nall_goals sorry"
"""


async def test_a_rules_premises_are_conditions_and_a_variant_can_replace_another(lean, tmp_path):
    write(tmp_path / "rules" / "contract.toml", RULES)
    write(tmp_path / "rules" / "scaffolds.lean", "")
    with lean.engine.also_reading(tmp_path):
        given = await lean.ask(f"{LEMMAS}example (k : Nat) (h : 3 < k) : triple k ≠ 2 := by ‸sorry")
        not_given = await lean.ask(f"{LEMMAS}example (k : Nat) : triple k ≠ 2 := by ‸sorry")
        split = await lean.ask(f"{LEMMAS}example (k : Nat) : triple (k + 1) ≠ 2 := by ‸sorry")
    title = "Bound: k < triple k"
    assert "lt_triple (by omega)" in inserted(given, title)
    (condition,) = titled(not_given, title).findings.conditions
    assert (condition.statement, condition.status) == ("0 < k", "refuted")
    assert [s.findings.title for s in split.suggestions if s.contract == "OWN.RULES"] == [
        "Split triple (k + 1)"
    ]
    assert titled(split, "Split triple (k + 1)").findings.anchors == ("triple_add",)
