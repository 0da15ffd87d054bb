"""The Flask application: the API and the pages over one forum."""

import zlib
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response
from flask.json.provider import DefaultJSONProvider
from jinja2 import StrictUndefined
from werkzeug.routing import Map

from forum_host.sandbox import api, refusals, uploads
from forum_host.sandbox.api.calls import answer
from forum_host.sandbox.forum import Forum
from forum_host.sandbox.pages.routes import pages
from forum_host.sandbox.records import CATEGORY_NAME
from forum_host.sandbox.refusals import Denied


class _DiscourseJson(DefaultJSONProvider):
    # pydiscourse accepts this content type and no other.
    mimetype = "application/json; charset=utf-8"
    sort_keys = False


def create_app(forum: Forum) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder="pages/templates")
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals["category"] = CATEGORY_NAME
    app.jinja_env.filters["hue"] = lambda name: zlib.crc32(name.encode()) % 360
    app.json = _DiscourseJson(app)
    app.extensions["forum"] = forum
    app.config["MAX_CONTENT_LENGTH"] = 2 * uploads.MAX_BYTES
    for blueprint in (*api.BLUEPRINTS, pages):
        app.register_blueprint(blueprint)
    app.register_error_handler(Denied, answer)
    for status in (404, 405):
        app.register_error_handler(status, lambda _: answer(refusals.not_found()))

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.date = forum.tables.now()
        if forum.read_only:
            response.headers["Discourse-Readonly"] = "true"
        return response

    app.wsgi_app = _with_optional_suffix(app.wsgi_app, app.url_map)  # type: ignore[assignment]
    return app


def _with_optional_suffix(app: WSGIApplication, routes: Map) -> WSGIApplication:
    """Serve API routes without `.json` too. Where a page has that address, `Accept` decides."""
    has_route = routes.bind("").test

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path, method = environ.get("PATH_INFO", ""), environ["REQUEST_METHOD"]
        if not path.endswith(".json") and has_route(f"{path}.json", method):
            wants_json = "application/json" in environ.get("HTTP_ACCEPT", "")
            if wants_json or not has_route(path, method):
                environ["PATH_INFO"] = f"{path}.json"
        return app(environ, start_response)

    return dispatch
