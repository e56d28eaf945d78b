"""`tender doctor`. It tries what `suggest` would do, and calls no model."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import asdict, dataclass
from pathlib import Path

from lean_bridge.mathlib import find_mathlib
from lean_bridge.project import find_project
from lean_bridge.text import Document
from lean_bridge.toolchain import TESTED_VERSION
from tender.authoring.lock import differences
from tender.cli import terminal
from tender.engine import Engine, Source
from tender.errors import EXPECTED
from tender.model.endpoint import Endpoint
from tender.settings import Settings, config_path, load_settings, model_veto

_SAMPLE = "example (p q : Prop) (h : p ∨ q) : q ∨ p := by sorry"


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    detail: str


def run(project: Path | None, as_json: bool) -> int:
    async def collect() -> list[Check]:
        with terminal.progress() as tell:
            return [check async for check in _checks(project, tell)]

    checks = asyncio.run(collect())
    is_healthy = all(check.ok for check in checks)
    if as_json:
        terminal.print_json({"ok": is_healthy, "checks": [asdict(check) for check in checks]})
    else:
        for check in checks:
            mark = ("ok   ", "green") if check.ok else ("FAIL ", "bold red")
            terminal.say(mark, (f"{check.name:<10}", "bold"), check.detail)
    return 0 if is_healthy else 2


async def _checks(chosen: Path | None, tell: Callable[[str], None]) -> AsyncIterator[Check]:
    stage = "settings"
    try:
        settings = load_settings()
        path = config_path()
        yield Check(stage, True, f"{path}" if path.exists() else f"no config file at {path}")
        stage = "model"
        yield _model_check(settings, (chosen or Path.cwd()).resolve())
        stage = "project"
        async with Engine(settings) as engine:
            sample = Source(Path.cwd() / "TenderDoctor.lean", Document(_SAMPLE), chosen)
            project = find_project(sample.path, chosen)
            found = (
                f"Lake project at {project.root}" if project.uses_lake else "no Lake project here"
            )
            yield Check(stage, True, found)
            stage = "contracts"
            library = engine.library(sample)
            yield Check(stage, True, f"{len(library.contracts)} loaded")
            for problem in library.problems:
                yield Check(stage, False, str(problem))
            stage = "lean"
            toolchain = await engine.pool.toolchain(project)
            caveat = "" if toolchain.version == TESTED_VERSION else f" (tested: {TESTED_VERSION})"
            yield Check(stage, True, f"{toolchain.version} at {toolchain.prefix}{caveat}")
            stage = "lock"
            mathlib = find_mathlib(project)
            revision = await mathlib.revision() if mathlib else None
            yield Check(stage, True, differences(library, toolchain.version, revision))
            stage = "probe"
            answer = await engine.suggest(sample, _SAMPLE.index("sorry"), say=tell)
            works = any(suggestion.edits for suggestion in answer.suggestions)
            failure = f"compiles, but checks no edit on a sample goal. Use Lean {TESTED_VERSION}."
            yield Check(stage, works, "compiles, and checks edits" if works else failure)
            for note in answer.notes:
                yield Check("contracts", False, note)
    except EXPECTED as error:
        yield Check(stage, False, str(error))


def _model_check(settings: Settings, folder: Path) -> Check:
    if settings.model is None:
        return Check("model", True, "none, so nothing leaves this machine (see TENDER_MODEL)")
    if veto := model_veto(folder):
        return Check("model", True, f"not asked here. {veto}")
    endpoint = Endpoint(settings)
    described = f"{settings.model} at {endpoint.address}, strategy {settings.strategy} (not called)"
    return Check("model", endpoint.problem is None, endpoint.problem or described)
