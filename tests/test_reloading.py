"""The server follows the contracts on disk."""

import shutil

import pytest

from benchmarks.editor import open_editor
from tests.support import lake_project, write
from tests.test_authoring import CANCELS, own_starter
from tests.test_lsp import eventually, found_actions, show

pytestmark = pytest.mark.usefixtures("lean")


async def offers(editor, position, title, is_wanted=True):
    async def ask():
        actions = await found_actions(editor, position, invoked=True)
        return (title in [action.title for action in actions]) == is_wanted

    return await eventually(ask)


async def diagnosed(editor, path, is_wanted=True):
    async def ask():
        return bool(editor.client.diagnostics.get(path.as_uri())) == is_wanted

    await eventually(ask)
    return editor.client.diagnostics[path.as_uri()]


async def test_a_projects_contract_is_created_broken_mended_and_removed(tmp_path):
    root = lake_project(tmp_path / "é project", {})
    async with open_editor(path=root / "Work.lean") as editor:
        position = show(editor, CANCELS)
        assert await offers(editor, position, "Cancel k + 1 in h", is_wanted=False)

        path = own_starter(root / ".tender" / "contracts") / "contract.toml"
        text = path.read_text("utf-8")
        assert await offers(editor, position, "Cancel k + 1 in h")

        write(path, text.replace("weight = 50", 'weight = "heavy"'))
        (fault,) = await diagnosed(editor, path)
        assert text.split("\n")[fault.range.start.line] == "weight = 50"
        assert "Correct `variants.0.weight`" in fault.message
        assert await offers(editor, position, "Cancel k + 1 in h", is_wanted=False)

        write(path, text.replace('"Cancel ${c}', '"Divide by ${c}'))
        await diagnosed(editor, path, is_wanted=False)
        assert await offers(editor, position, "Divide by k + 1 in h")

        shutil.rmtree(root / ".tender")
        assert await offers(editor, position, "Divide by k + 1 in h", is_wanted=False)


async def test_what_lean_refuses_in_a_users_contract_is_a_diagnostic(tmp_path):
    path = own_starter(tmp_path, toml=("hypothesis h", "hypothesis g")) / "contract.toml"
    async with open_editor({"TENDER_CONTRACTS": str(tmp_path)}) as editor:
        assert await found_actions(editor, show(editor, CANCELS), invoked=True)
        (fault,) = await diagnosed(editor, path)
    assert path.read_text("utf-8").split("\n")[fault.range.start.line].startswith("find = ")
    assert "Unknown identifier `g`" in fault.message
