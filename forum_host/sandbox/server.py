"""The sandbox as an HTTP server on this machine."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import WSGIRequestHandler, make_server

from forum_host.sandbox.app import create_app
from forum_host.sandbox.forum import Forum

HOST = "127.0.0.1"


class _QuietHandler(WSGIRequestHandler):
    # Headers and body are written apart; Nagle's algorithm would hold the body back for 40 ms.
    disable_nagle_algorithm = True

    def send_response(self, code: int, message: str | None = None) -> None:
        # The inherited method also logs the request and adds a `Date` from the real clock.
        self.send_response_only(code, message)


@contextmanager
def serve(forum: Forum, port: int = 0, *, subfolder: str = "") -> Iterator[str]:
    """Serve the forum from a thread and yield its address. A port in use raises `OSError`."""
    prefix = f"/{subfolder.strip('/')}".rstrip("/")
    app = create_app(forum)
    if prefix:
        app = DispatcherMiddleware(NotFound(), {prefix: app})
    # Left to bind the port itself, Werkzeug would exit the process on failure.
    with socket.create_server((HOST, port)) as listener:
        port = listener.getsockname()[1]
        server = make_server(
            HOST, port, app, threaded=True, request_handler=_QuietHandler, fd=listener.fileno()
        )
    thread = threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True)
    thread.start()
    try:
        yield f"http://{HOST}:{port}{prefix}"
    finally:
        server.shutdown()
        thread.join()
