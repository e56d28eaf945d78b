"""Limits, crashes, and the life of a Lean process."""

import asyncio
import shutil
import subprocess
import sys

import psutil
import pytest

from lean_bridge import goal
from lean_bridge.errors import RefusedError, SetupError, TimedOutError, UnknownError
from lean_bridge.pool import MAX_FILE_CHARACTERS
from tender.library.loading import SHIPPED
from tests.support import THEOREM, titles, write


def probes(parent=None):
    children = psutil.Process(parent).children(recursive=True)
    return {c for c in children if c.status() != "zombie" and c.name().startswith("probe")}


async def until_gone(processes):
    async with asyncio.timeout(20):
        while any(psutil.pid_exists(p.pid) and p.status() != "zombie" for p in processes):
            await asyncio.sleep(0.05)


async def test_a_hung_trial_times_out_and_the_others_get_their_verdicts(lean):
    hung = "sleep 20000; trivial"
    async with lean.configured() as own, own.site("example : True := by ‸sorry") as site:
        scripts = [hung, hung, hung, "trivial", "exact 1"]
        trials = (site.goal.trial(script, seconds=2) for script in scripts)
        *timed_out, proved, refused = await asyncio.gather(*trials, return_exceptions=True)
    assert [(type(e), str(e)) for e in timed_out] == [(TimedOutError, "Timed out after 2 s.")] * 3
    assert proved == []
    assert isinstance(refused, RefusedError)


async def test_a_method_that_times_out_is_reported_and_never_checked(lean, tmp_path, monkeypatch):
    monkeypatch.setattr(goal, "TRIAL_SECONDS", 3)
    folder = shutil.copytree(SHIPPED / "STEP.IFF", tmp_path / "slow")
    text = (folder / "contract.toml").read_text("utf-8")
    write(folder / "contract.toml", text.replace("\nconstructor\n", "\nsleep 20000\nconstructor\n"))
    async with lean.configured(contracts=tmp_path) as own:
        answer = await own.ask("example (p q : Prop) : p ↔ q := by ‸sorry")
    assert answer.notes == ("Prove each direction was not checked. Timed out after 3 s.",)
    assert not answer.is_complete
    assert titles(answer) == ["Cases on whether p", "Cases on whether q"]


async def test_a_crash_is_unknown_and_the_next_request_gets_a_new_worker(lean):
    others = probes()
    async with lean.configured() as own:
        async with own.site(THEOREM) as site:
            trial = asyncio.create_task(site.goal.trial("sleep 5000; sorry"))
            (worker,) = probes() - others
            worker.kill()
            with pytest.raises(UnknownError, match="worker stopped"):
                await trial
        assert titles(await own.ask(THEOREM))[0] == "Induction on n"


async def test_one_worker_at_low_priority_that_closes_when_idle(lean):
    others = probes()
    async with lean.configured(idle_seconds=2) as own:
        await own.ask(THEOREM)
        first = probes() - others
        await own.ask("import Std.Data.HashMap\n" + THEOREM)
        await until_gone(first)
        (worker,) = probes() - others
        assert sys.platform == "win32" or worker.nice() >= 10
        await until_gone([worker])


async def test_a_cancelled_request_leaves_the_worker_usable(lean):
    async with lean.configured() as own:
        await own.ask(THEOREM)
        for _ in range(3):
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(own.ask("example : True := by sleep 30000; ‸sorry"), 0.3)
        assert (await asyncio.wait_for(own.ask(THEOREM), 20)).is_complete


async def test_no_lean_outlives_a_killed_tender(lean, tmp_path):
    path = write(tmp_path / "Slow.lean", "example : True := by sleep 60000; sorry")
    command = [sys.executable, "-c", "from tender.cli.main import main; main()", "suggest", path]
    with subprocess.Popen(command) as process:
        async with asyncio.timeout(30):
            while not (workers := probes(process.pid)):
                await asyncio.sleep(0.05)
        await asyncio.sleep(1)
        process.kill()
    await until_gone(workers)


async def test_what_the_users_code_prints_does_not_reach_the_protocol(lean):
    noise = 'import Lean\n#eval IO.Process.spawn {cmd := "echo", args := #["[1]"]} >>= (·.wait)\n'
    assert titles(await lean.ask(noise + THEOREM))[0] == "Induction on n"


async def test_a_file_past_the_limit_is_refused(lean):
    with pytest.raises(SetupError, match="more than 5,000,000 characters"):
        await lean.ask("‸" + " " * (MAX_FILE_CHARACTERS + 1))


async def test_line_ends_that_lean_cannot_read_are_refused(lean):
    with pytest.raises(SetupError, match="bare carriage return"):
        await lean.ask(THEOREM.replace("\n", "\r"))
