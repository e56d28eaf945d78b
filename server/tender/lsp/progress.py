"""Runs work under a progress bar that the user can cancel."""

import asyncio
import uuid
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from tender.lsp.client import Client

T = TypeVar("T")


async def with_progress(
    client: Client,
    token: types.ProgressToken | None,
    work: Callable[[Callable[[str], None]], Coroutine[Any, Any, T]],
) -> T:
    """`token` is the client's own, if it sent one. Cancelling the bar cancels the request."""
    progress = client.server.work_done_progress
    if token is None and client.supports("window.work_done_progress"):
        try:
            await progress.create_async(token := str(uuid.uuid4()))
        except JsonRpcException:
            token = None
    if token is None:
        return await work(lambda _: None)
    shown = token
    progress.begin(shown, types.WorkDoneProgressBegin(title="Tender", cancellable=True))
    task = asyncio.create_task(
        work(lambda step: progress.report(shown, types.WorkDoneProgressReport(message=step)))
    )
    progress.tokens[shown].add_done_callback(lambda _: task.cancel())
    try:
        return await task
    finally:
        progress.end(shown, types.WorkDoneProgressEnd())
