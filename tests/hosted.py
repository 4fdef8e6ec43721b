"""A stand-in for a hosted API, on loopback."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server.service
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = json.loads(sent) if sent else None
        service.requests.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
        reply = service.replies[min(len(service.requests), len(service.replies)) - 1]
        if callable(reply):
            reply = reply(body)
        if reply is None:
            service.closing.wait()
            return
        status, content, headers = (*reply, {})[:3]
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(content if type(content) is bytes else json.dumps(content).encode())

    do_GET = do_POST

    def log_message(self, *_):
        pass


@contextmanager
def hosted(*replies):
    """Serve each `(status, body[, headers])` in turn, repeating the last. `None` never answers.

    A function is given the request's body, and returns the reply.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        url = f"http://127.0.0.1:{server.server_port}/v1"
        server.service = SimpleNamespace(
            url=url, replies=replies, requests=[], closing=threading.Event()
        )
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server.service
        finally:
            server.service.closing.set()
            server.shutdown()
