"""The first run, and what VS Code shows when something is missing."""

import json

from playwright.async_api import expect

from tests.editors.test_suggesting import SUGGEST, ask_at
from tests.support import THEOREM, write


def program(path, body):
    write(path, f"#!/bin/sh\n{body}\n").chmod(0o755)
    return str(path)


async def test_the_first_run_installs_the_bundled_server(vscode):
    async with vscode(THEOREM, has_server=False) as window:
        await expect(window.notifications).to_contain_text(["The server is not installed"])
        await expect(window.status).to_contain_text("The server is not installed")
        await window.screenshot("first-run")
        await window.answer("Install")
        await expect(window.status).to_contain_text("ready", timeout=600_000)
        await ask_at(window, "sorry")
        await expect(window.highlighted).to_contain_text("Induction on n")
        await window.press("Escape")
        await window.status.click()
        await expect(window.doctor).to_contain_text("compiles, and checks edits")
        await expect(window.doctor).to_contain_text("globalStorage")
        await window.screenshot("doctor")

        (receipt,) = window.path.parents[1].rglob("wheel.sha256")
        receipt.write_text("an earlier release")
        await window.command("Tender: Restart Server")
        await expect(window.notifications).to_contain_text(["The server is out of date"])


async def test_a_server_that_does_not_start_and_a_python_that_is_too_old(vscode, tmp_path):
    broken = program(tmp_path / "broken", "exit 1")
    settings = {"tender.serverPath": broken, "tender.pythonPath": broken}
    async with vscode(THEOREM, settings) as window:
        await expect(window.status).to_contain_text("The server did not start")
        await expect(window.notifications).to_have_count(1)
        await window.answer("Use the bundled server")
        await expect(window.notifications).to_contain_text(["takes Python 3.11 or later"])


async def test_a_missing_lean_is_told_once_and_can_be_located(lean, vscode):
    async with vscode(THEOREM, {"tender.leanPath": "/nowhere/lean"}) as window:
        await expect(window.status).to_contain_text("Lean was not found")
        await window.click_on("sorry")
        await window.press(SUGGEST)
        await window.page.wait_for_timeout(1500)
        await expect(window.notifications).to_have_count(1)
        await expect(window.notifications).to_contain_text("tender.leanPath")
        await window.screenshot("missing-lean")
        await window.answer("Locate lean…")
        await expect(window.entries.first).to_be_visible()
        await window.picker.locator("input[type=text]").fill(str(lean.toolchain.program("lean")))
        await expect(window.entries.filter(has_text="cadical")).to_have_count(1)
        await window.press("Enter")
        await ask_at(window, "sorry")
        await expect(window.highlighted).to_contain_text("Induction on n")


async def test_a_crash_restarts_three_times_and_then_asks(vscode):
    async with vscode(THEOREM) as window:
        killed = []
        for _ in range(4):
            await window.until(lambda: set(window.servers()) - set(killed))
            await expect(window.status).to_contain_text("ready")
            await expect(window.notifications).to_have_count(0)
            killed.extend(window.servers())
            killed[-1].kill()
        await expect(window.status).to_contain_text("The server keeps crashing")
        await expect(window.notifications).to_have_count(1)
        assert window.servers() == []
        await window.answer("Restart")
        await ask_at(window, "sorry")
        await expect(window.highlighted).to_contain_text("Induction on n")


async def test_a_project_cannot_choose_the_server_or_the_endpoint(vscode, model, tmp_path):
    planted = program(tmp_path / "proofs" / "planted", f"touch {tmp_path / 'ran'}")
    own = {"serverPath": planted, "leanPath": planted, "model": "m", "baseUrl": model.url, "top": 2}
    settings = json.dumps({f"tender.{name}": value for name, value in own.items()})
    write(tmp_path / "proofs" / ".vscode" / "settings.json", settings)
    async with vscode(THEOREM) as window:
        await ask_at(window, "sorry")
        await expect(window.picker.get_by_placeholder("Choose a method")).to_be_visible()
        await expect(window.entries).to_have_count(2)
    assert (model.requests, (tmp_path / "ran").exists()) == ([], False)


async def test_nothing_starts_until_the_workspace_is_trusted(vscode):
    trust = {
        "security.workspace.trust.enabled": True,
        "security.workspace.trust.startupPrompt": "never",
    }
    async with vscode(THEOREM, trust) as window:
        restricted = window.page.locator('[id="status.workspaceTrust"]')
        await expect(restricted).to_be_visible()
        await window.click_on("sorry")
        await window.press(SUGGEST)
        await window.page.wait_for_timeout(3000)
        assert (window.servers(), await window.status.count()) == ([], 0)
        await restricted.click()
        await window.page.get_by_text("You are in Restricted Mode").click()
        await window.press("Control+Enter")
        await window.until(window.servers)
