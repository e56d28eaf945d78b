import os

import pytest

from lean_bridge.project import Project
from tender.engine import Engine
from tender.settings import load_settings
from tests.scripted_model import ScriptedModel
from tests.support import Lean

_KEPT = ("TENDER_CACHE_DIR", "TENDER_MATHLIB_PROJECT", "TENDER_LEAN_VSIX")


@pytest.fixture(scope="session", autouse=True)
def no_user_settings(tmp_path_factory):
    """Keeps the developer's model, key and config file out of the tests and their subprocesses."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("TENDER_", "OPENAI_")) and name not in _KEPT:
                patch.delenv(name)
        patch.setenv("TENDER_CONFIG", str(tmp_path_factory.mktemp("config") / "config.toml"))
        yield


@pytest.fixture(scope="session")
async def lean(no_user_settings, tmp_path_factory):
    """A warm engine. Using it also compiles the probe before any test counts on a time limit."""
    async with Engine(load_settings()) as engine:
        toolchain = await engine.pool.toolchain(Project(None, None, uses_lake=False))
        lean = Lean(engine, toolchain, tmp_path_factory.mktemp("loose") / "Test.lean")
        await lean.ask("example : True := by ‸sorry")
        yield lean


@pytest.fixture
def model():
    with ScriptedModel() as scripted:
        yield scripted
