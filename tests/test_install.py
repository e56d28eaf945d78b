"""Tender works when installed outside the checkout."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.scripted_model import IDS
from tests.support import THEOREM, tender, write

ROOT = Path(__file__).parent.parent


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True)


def wheel(sources):
    run(sys.executable, "-m", "build", "--quiet", sources)
    return next(sources.glob("dist/*.whl"))


def git_url(sources):
    run("git", "init", "--quiet", cwd=sources)
    run("git", "add", ".", cwd=sources)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    run("git", *author, "commit", "--quiet", "--no-gpg-sign", "-m", "Test", cwd=sources)
    return f"git+{sources.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_suggest_works_when_installed(lean, tmp_path, package):
    sources = tmp_path / "sources"
    generated = shutil.ignore_patterns(".*", "build", "dist", "*.egg-info", "node_modules")
    shutil.copytree(ROOT, sources, ignore=generated)
    run(sys.executable, "-m", "venv", tmp_path / "env")
    run(tmp_path / "env/bin/pip", "install", "--quiet", "--no-compile", package(sources))
    shutil.rmtree(sources)
    write(tmp_path / "A.lean", THEOREM)
    options = {
        "cwd": tmp_path,
        "program": tmp_path / "env/bin/tender",
        "PATH": lean.toolchain.environment()["PATH"],
    }
    finished = tender("suggest", "A.lean", **options)
    assert "1. Induction on n" in finished.stdout
    # The probe is cached by the hash of its sources, so no compilation means that all were shipped.
    assert finished.stderr == ""
    assert "contracts verify" not in tender("doctor", **options).stdout
    assert tender("contracts", "new", "OWN.A", "--contracts", tmp_path, **options).returncode == 0
    write(tmp_path / "P.jsonl", json.dumps({"id": 1, "source": "example : 1 = 1 := sorry"}))
    assert tender("eval", "P.jsonl", **options).returncode == 0
    assert len(json.loads(tender("contracts", "list", "--json", **options).stdout)) == len(IDS)
