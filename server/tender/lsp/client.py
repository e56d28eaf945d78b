"""The editor at the other end: how it counts columns, what it supports, and how to tell it."""

from dataclasses import dataclass

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from lean_bridge.text import Document, Encoding

PROTOCOL = 1
"""The version of what the server and the VS Code extension add to LSP."""


@dataclass(frozen=True)
class Client:
    server: LanguageServer

    @property
    def encoding(self) -> Encoding:
        return Encoding(self.server.server_capabilities.position_encoding or "utf-16")

    def offset(self, document: Document, position: types.Position) -> int:
        return document.offset(position.line, position.character, self.encoding)

    def range(self, document: Document, start: int, stop: int) -> types.Range:
        ends = (types.Position(*document.position(at, self.encoding)) for at in (start, stop))
        return types.Range(*ends)

    @property
    def is_extension(self) -> bool:
        """Tender's own client, which shows a status and inserts snippets without indenting them."""
        experimental = self.server.client_capabilities.experimental
        return isinstance(experimental, dict) and experimental.get("tender") == PROTOCOL

    def notify_extension(self, method: str, params: object = None) -> None:
        if self.is_extension:
            self.server.protocol.notify(method, params)

    def supports(self, capability: str) -> bool:
        found: object = self.server.client_capabilities
        for name in capability.split("."):
            found = getattr(found, name, None)
        return bool(found)

    def tell(self, message: str, kind: types.MessageType = types.MessageType.Warning) -> None:
        # VS Code turns `[text](command:…)` in a notification into a link that runs the command.
        text = f"Tender: {message}".replace("](", "] (")
        self.server.window_show_message(types.ShowMessageParams(kind, text))
