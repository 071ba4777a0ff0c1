"""The Roll20 script, its relay, and the page that stands in for the relay."""

import json
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, request, send_file

from roundcall.api.assets import CLIENTS

blueprint = Blueprint("roll20", __name__, url_prefix="/clients/roll20")

_FOLDER = CLIENTS / "roll20"

# What the committed bundles point at, so that they also work straight from a checkout.
_BUNDLED_ADDRESS = '"http://127.0.0.1:8000/"'
_BUNDLED_HOST = "// @connect 127.0.0.1\n"

# Types are stated, as Windows' registry may call .js "text/plain".
_FILES = {
    "script.json": ("script.json", "application/json"),
    "page.css": ("relay/page.css", "text/css"),
    "page.js": ("dist/page.js", "text/javascript"),
}


@blueprint.get("/")
def page() -> Response:
    return send_file(_FOLDER / "relay/page.html")


@blueprint.get("/<any('script.json', 'page.css', 'page.js'):name>")
def file(name: str) -> Response:
    path, mimetype = _FILES[name]
    return send_file(_FOLDER / path, mimetype)


@blueprint.get("/<any('Roundcall.js', 'roundcall.user.js'):name>")
def script(name: str) -> Response:
    """Both scripts run elsewhere, so each is told the address that it was fetched from."""
    if not request.host:
        abort(400, "The Host header is not a host name, so the script could not be pointed at this service.")
    source = (_FOLDER / "dist" / name).read_text(encoding="utf-8")
    source = source.replace(_BUNDLED_ADDRESS, json.dumps(request.url_root))
    source = source.replace(_BUNDLED_HOST, f"// @connect {urlsplit(request.url_root).hostname}\n")
    return Response(source, mimetype="text/javascript", headers={"Cache-Control": "no-cache"})
