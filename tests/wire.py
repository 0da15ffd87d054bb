"""Requests handed straight to the sandbox's WSGI app, at a third of the cost of a socket."""

import io
import sys
from http import HTTPStatus
from urllib.parse import unquote, urlsplit

import requests
from werkzeug.test import run_wsgi_app


class Wire(requests.adapters.BaseAdapter):
    def __init__(self, app, subfolder=""):
        super().__init__()
        self.app, self._prefix = app, f"/{subfolder.strip('/')}".rstrip("/")

    def session(self):
        session = requests.Session()
        session.trust_env = False
        session.mount("http://", self)
        return session

    def send(self, request, **options):
        body, status, headers = run_wsgi_app(self.app, self._environ(request), buffered=True)
        return self.reply(request, int(status[:3]), headers, b"".join(body))

    def reply(self, request, status, headers, body):
        response = requests.Response()
        response.request, response.url = request, request.url
        response.status_code, response.reason = status, HTTPStatus(status).phrase
        response.headers.update(headers)
        response.raw, response.encoding = io.BytesIO(body), "utf-8"
        return response

    def close(self):
        """There is no connection to close."""

    def _environ(self, request):
        url, body = urlsplit(request.url), request.body or b""
        body = body.encode() if isinstance(body, str) else body
        headers = {name.upper().replace("-", "_"): text for name, text in request.headers.items()}
        return {
            **{f"HTTP_{name}": text for name, text in headers.items()},
            "CONTENT_TYPE": headers.get("CONTENT_TYPE", ""),
            "CONTENT_LENGTH": str(len(body)),
            "HTTP_HOST": url.netloc,
            "REMOTE_ADDR": "127.0.0.1",
            "REQUEST_METHOD": request.method,
            "SCRIPT_NAME": self._prefix,
            "PATH_INFO": unquote(url.path, "latin-1").removeprefix(self._prefix),
            "QUERY_STRING": url.query,
            "SERVER_NAME": url.hostname,
            "SERVER_PORT": str(url.port or 80),
            "SERVER_PROTOCOL": "HTTP/1.1",
            "wsgi.input": io.BytesIO(body),
            "wsgi.errors": sys.stderr,
            "wsgi.url_scheme": url.scheme,
        }
