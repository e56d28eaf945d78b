"""Lake projects, toolchains and imports."""

import json
import sys

import pytest

from lean_bridge import probe_build
from lean_bridge.errors import SetupError
from lean_bridge.project import find_project
from lean_bridge.toolchain import find_toolchain
from tender.engine import Source
from tests.support import THEOREM, inserted, lake_project, titles, unmarked, write

USE = "import Demo.Size\nexample : size = 3 := by ‸sorry\n"


def closes(answer):
    return "CLOSE" in [suggestion.contract for suggestion in answer.suggestions]


@pytest.fixture
def project(tmp_path):
    files = {
        "Demo/Base.lean": "def base := 3",
        "Demo/Size.lean": "import Demo.Base\ndef size := base",
    }
    return lake_project(tmp_path / "my prójèct", files)


async def test_unbuilt_imports_get_a_message_and_no_build(lean, project):
    with pytest.raises(SetupError, match=r"not built.*Run `lake build`"):
        await lean.ask(USE, project / "Demo/Use.lean")
    assert list(project.rglob("*.olean")) == []


async def test_a_rebuilt_import_changes_the_verdict(lean, project):
    path = write(project / "Demo/Use.lean", USE)
    lean.lake(project, "build", "Demo.Size")
    before = await lean.ask(USE, path)
    assert closes(before)
    assert before.stamp.is_current()
    write(project / "Demo/Base.lean", "def base := 4")
    lean.lake(project, "build", "Demo.Base")
    assert not before.stamp.is_current()
    with pytest.raises(SetupError, match="out of date"):
        await lean.ask(USE, path)
    lean.lake(project, "build", "Demo.Size")
    assert not closes(await lean.ask(USE, path))


async def test_a_loose_file_is_checked_in_a_chosen_project(lean, project):
    lean.lake(project, "build", "Demo.Size")
    document, cursor = unmarked(USE)
    assert closes(await lean.engine.suggest(Source(lean.path, document, project), cursor))
    with pytest.raises(SetupError, match=r"unknown module prefix 'Demo'.*pass --project"):
        await lean.ask(USE)
    with pytest.raises(SetupError, match="is not a Lake project"):
        await lean.engine.suggest(Source(lean.path, document, project / "Demo"), cursor)


async def test_the_librarys_options_apply(lean, tmp_path):
    options = "leanOptions = { warningAsError = true, pp.unicode.fun = true }\n"
    project = lake_project(tmp_path, {"Demo.lean": ""}, options)
    marked = "example (f : Nat → Nat) : f = fun n => n := by ‸sorry"
    answer = await lean.ask(marked, write(project / "Demo/Use.lean", marked))
    assert "fun n ↦ n" in answer.goal
    assert "funext x" in inserted(answer, "Compare the functions at each argument")


async def test_a_broken_header_is_named_by_line(lean):
    with pytest.raises(SetupError, match=r"Mend the imports of Test.lean, on line 2"):
        await lean.ask("import Init\nimport 3\nexample : True := ‸sorry")


@pytest.mark.parametrize("has_manifest", [True, False])
async def test_a_missing_dependency_is_not_fetched(lean, tmp_path, has_manifest):
    remote = (tmp_path / "remote").as_uri()
    project = lake_project(tmp_path / "p", {}, f'\n[[require]]\nname = "dep"\ngit = "{remote}"\n')
    if has_manifest:
        package = {"type": "git", "name": "dep", "url": remote, "rev": "0" * 40}
        write(
            project / "lake-manifest.json", json.dumps({"version": "1.2.0", "packages": [package]})
        )
    with pytest.raises(SetupError, match="Tender downloads nothing: run `lake build`"):
        await lean.ask(THEOREM, project / "Demo.lean")
    assert not (project / ".lake").exists()


async def test_two_projects_and_a_loose_file(lean, tmp_path, monkeypatch):
    monkeypatch.setenv("ELAN_HOME", str(tmp_path / "elan"))
    current = lake_project(tmp_path / "current", {"Demo.lean": THEOREM})
    old = lake_project(tmp_path / "old", {"Demo.lean": THEOREM}, pin="leanprover/lean4:v4.9.0")
    for _ in range(2):
        assert titles(await lean.ask(THEOREM, current / "Demo.lean"))[0] == "Induction on n"
        with pytest.raises(SetupError, match=r"elan toolchain install leanprover/lean4:v4.9.0"):
            await lean.ask(THEOREM, old / "Demo.lean")
        assert titles(await lean.ask(THEOREM, tmp_path / "Loose.lean"))[0] == "Induction on n"


def test_a_dependencys_file_belongs_to_the_outer_project(tmp_path):
    inner = lake_project(lake_project(tmp_path, {}) / ".lake/packages/dep", {})
    assert find_project(inner / "Dep.lean").root == tmp_path


@pytest.fixture
def elan(lean, tmp_path, monkeypatch):
    """elan's folders, with the real Lean as a toolchain and proxies that record being run."""
    for name in ("elan", "lean"):
        write(tmp_path / "bin" / name, f"#!/bin/sh\n: > '{tmp_path}/ran'\n").chmod(0o755)
    write(tmp_path / "settings.toml", 'default_toolchain = "stable"\n')
    (tmp_path / "toolchains").mkdir()
    (tmp_path / "toolchains/leanprover--lean4---v4.33.0").symlink_to(lean.toolchain.prefix)
    monkeypatch.setenv("ELAN_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    yield
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("pin", ["leanprover/lean4:v4.33.0", "4.33.0", "stable", None])
async def test_elans_toolchains_are_found_without_its_proxies(elan, pin):
    assert (await find_toolchain(pin)).version == "4.33.0"


async def test_a_toolchain_that_elan_lacks_is_not_downloaded(elan):
    with pytest.raises(SetupError, match=r"v4.20.0 is not installed, and Tender downloads nothing"):
        await find_toolchain("leanprover/lean4:v4.20.0")


async def test_no_lean_at_all(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("ELAN_HOME", str(tmp_path / "none"))
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    with pytest.raises(SetupError, match=r"Lean was not found. Install Lean 4"):
        await find_toolchain(None)


@pytest.mark.parametrize(
    ("source", "compiler", "remedy"),
    [
        ("def main := 3 + true", "cc", "Use Lean 4.33.0"),
        ("def main : IO Unit := pure ()", "false", "Its C compiler failed"),
    ],
)
async def test_a_probe_that_does_not_compile(lean, tmp_path, monkeypatch, source, compiler, remedy):
    write(
        tmp_path / "probe/lakefile.toml",
        (probe_build._SOURCES / "lakefile.toml").read_text("utf-8"),
    )
    write(tmp_path / "probe/Probe/Main.lean", source)
    monkeypatch.setattr(probe_build, "_SOURCES", tmp_path / "probe")
    monkeypatch.setenv("LEAN_CC", compiler)
    with pytest.raises(SetupError, match=f"does not compile with Lean 4.33.0. {remedy}"):
        await probe_build.ensure_probe(lean.toolchain, tmp_path / "cache", print)
