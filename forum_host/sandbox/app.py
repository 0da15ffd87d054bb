"""The Flask application: the API and the pages.

Compiling its routes is slow, so it is built once, and each request names its forum.
"""

import zlib
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response
from flask.json.provider import DefaultJSONProvider
from jinja2 import StrictUndefined

from forum_host.sandbox import refusals, uploads
from forum_host.sandbox.api import api
from forum_host.sandbox.api.calls import FORUM, current_forum
from forum_host.sandbox.forum import Forum
from forum_host.sandbox.pages.routes import pages
from forum_host.sandbox.records import CATEGORY_NAME
from forum_host.sandbox.refusals import Denied


class _DiscourseJson(DefaultJSONProvider):
    # pydiscourse accepts this content type and no other.
    mimetype = "application/json; charset=utf-8"
    sort_keys = False


class _Sandbox(Flask):
    def wsgi_app(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Serve API routes without `.json` too. Where a page has that address, `Accept` decides."""
        path, method = environ.get("PATH_INFO", ""), environ["REQUEST_METHOD"]
        if not path.endswith(".json") and _has_route(f"{path}.json", method):
            wants_json = "application/json" in environ.get("HTTP_ACCEPT", "")
            if wants_json or not _has_route(path, method):
                environ["PATH_INFO"] = f"{path}.json"
        return super().wsgi_app(environ, start_response)


app = _Sandbox(__name__, static_folder=None, template_folder="pages/templates")
app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
app.jinja_env.globals["category"] = CATEGORY_NAME
app.jinja_env.filters["hue"] = lambda name: zlib.crc32(name.encode()) % 360
app.json = _DiscourseJson(app)
app.config["MAX_CONTENT_LENGTH"] = 2 * uploads.MAX_BYTES
app.register_blueprint(api)
app.register_blueprint(pages)
_has_route = app.url_map.bind("").test


def create_app(forum: Forum) -> WSGIApplication:
    return lambda environ, start_response: app(environ | {FORUM: forum}, start_response)


@app.errorhandler(404)
@app.errorhandler(405)
@app.errorhandler(Denied)
def _refuse(error: Exception) -> Response:
    refusal = error if isinstance(error, Denied) else refusals.not_found()
    if isinstance(refusal.body, str):
        return Response(refusal.body, refusal.status, refusal.headers, "text/plain")
    return app.make_response((refusal.body, refusal.status, refusal.headers))


@app.after_request
def _add_headers(response: Response) -> Response:
    forum = current_forum()
    response.date = forum.tables.now()
    if forum.read_only:
        response.headers["Discourse-Readonly"] = "true"
    return response
