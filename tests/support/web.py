"""A web server of the test's own, on the loopback address."""

from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


def reply(body=b"", status=200, **headers):
    """`body` may be a function that yields its parts. `_` in a header's name stands for `-`."""
    return body.encode() if isinstance(body, str) else body, status, headers


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        body, status, headers = self.server.replies.get(self.path, reply(status=404))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        with suppress(OSError):
            for part in body() if callable(body) else [body]:
                self.wfile.write(part)

    def log_message(self, *_):
        pass


@contextmanager
def web_server():
    """It answers each path from `replies`, and lists in `asked` those that it was asked for."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.replies, server.asked = {}, []
        server.address = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
