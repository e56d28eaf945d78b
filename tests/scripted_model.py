"""An OpenAI-compatible endpoint on loopback that answers from a script."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tender.library.loading import load_library

IDS = list(load_library().contracts)


@dataclass
class Status:
    code: int
    message: str = "refused"
    headers: dict = field(default_factory=dict)


@dataclass
class Stall:
    """Sends this much, then only keep-alives."""

    text: str = ""


@dataclass
class Gated:
    """Pairs of an event and the text to send once it is set."""

    parts: list


@dataclass
class Raw:
    body: str
    content_type: str = "text/event-stream"


def proposal(contract, **fields):
    return {"id": contract, "offers": True, "role": "main", "score": 80, **fields}


def advertisement(*proposals):
    declined = [name for name in IDS if name not in {entry["id"] for entry in proposals}]
    return json.dumps({"proposals": proposals, "declined": declined})


def event(content):
    return f"data: {json.dumps({'choices': [{'index': 0, 'delta': {'content': content}}]})}\n\n"


class ScriptedModel:
    """Each request takes the next of `replies`: text, one of the above, or a function."""

    def __init__(self):
        self.replies = []
        self.requests = []
        self.headers = []
        self.hung_up = threading.Event()
        self._closing = threading.Event()
        scripted = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                try:
                    scripted._answer(self)
                except ConnectionError:
                    scripted.hung_up.set()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.env = {"TENDER_MODEL": "scripted", "TENDER_BASE_URL": self.url}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, handler):
        request = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))
        self.requests.append(request)
        self.headers.append({name.lower(): value for name, value in handler.headers.items()})
        reply = self.replies.pop(0) if self.replies else Status(418, "the script has run out")
        reply = reply(request) if callable(reply) else reply

        def send(code, content_type, body, headers=()):
            handler.send_response(code)
            for name, value in {"Content-Type": content_type, **dict(headers)}.items():
                handler.send_header(name, value)
            handler.end_headers()
            handler.wfile.write(body.encode())

        if isinstance(reply, Status):
            body = json.dumps({"error": {"message": reply.message}})
            send(reply.code, "application/json", body, reply.headers)
        elif isinstance(reply, Raw):
            send(200, reply.content_type, reply.body)
        elif isinstance(reply, Gated):
            send(200, "text/event-stream", "")
            for gate, text in reply.parts:
                gate.wait(120)
                handler.wfile.write(event(text).encode())
            handler.wfile.write(b"data: [DONE]\n\n")
        elif isinstance(reply, Stall):
            send(200, "text/event-stream", event(reply.text))
            while not self._closing.wait(0.05):
                handler.wfile.write(b": keep-alive\n\n")
        else:
            pieces = [reply[at : at + 37] for at in range(0, len(reply), 37)] if reply else [None]
            send(200, "text/event-stream", "".join(map(event, pieces)) + "data: [DONE]\n\n")
