"""The set-up in the docs, in real headless Neovim, with standard LSP alone."""

import json
import os
import re
import subprocess

import pytest

from tests.editors.vscode import EDITORS, ROOT
from tests.support import THEOREM, write

DRIVER = """
local seen = {}
vim.ui.select = function(items, options, choose)
  seen.first = (options.format_item or tostring)(items[1])
  choose(items[1], 1)
end
local function wait(holds) assert(vim.wait(60000, holds, 50)) end
local function hover()
  local where = vim.lsp.util.make_position_params(0, "utf-8")
  local _, reply = next(vim.lsp.buf_request_sync(0, "textDocument/hover", where, 5000) or {})
  return reply and reply.result and reply.result.contents.value
end
vim.cmd.edit(arg[1])
wait(function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)
vim.fn.search("sorry")
for _ = 1, 600 do
  seen.hover = hover()
  if seen.hover then break end
  vim.wait(100)
end
vim.api.nvim_feedkeys(vim.keycode(arg[2]), "x", false)
wait(function() return vim.fn.getline("."):find("succ") ~= nil end)
seen.word = vim.fn.expand("<cword>")
vim.cmd("silent write")
io.stdout:write(vim.json.encode(seen))
"""


@pytest.mark.parametrize("keys", ["gra", "<LocalLeader>m"])
def test_hover_then_a_choice_inserts_the_step(lean, path_with, tmp_path, keys):
    docs = (ROOT / "docs" / "editors.md").read_text("utf-8")
    init = write(tmp_path / "init.lua", re.search(r"```lua\n(.*?)```", docs, re.DOTALL)[1])
    path = write(tmp_path / "A.lean", THEOREM)
    driver = write(tmp_path / "driver.lua", DRIVER)
    finished = subprocess.run(
        [EDITORS / "nvim", "--headless", "-n", "-i", "NONE", "-u", init, "-l", driver, path, keys],
        env={**os.environ, "PATH": path_with(server=True), "XDG_STATE_HOME": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
        timeout=180,
    )
    assert finished.returncode == 0, finished.stderr
    seen = json.loads(finished.stdout)
    assert seen["hover"].startswith("Tender: **Induction on n**")
    assert ("Induction on n" in seen["first"], seen["word"]) == (True, "sorry")
    assert "  induction n with\n" in path.read_text("utf-8")
    assert lean.errors(path.read_text("utf-8")) == []
