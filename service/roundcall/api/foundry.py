"""The Foundry VTT module, as Foundry's installer fetches it: a manifest and the zip that it names."""

import json
from importlib.metadata import version
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Blueprint, Response, request

from roundcall.api.assets import CLIENTS
from roundcall.api.wire import json_response

blueprint = Blueprint("foundry", __name__, url_prefix="/clients/foundry")

# The zip keeps the two folders side by side, so that the module's imports of the shared client resolve.
_PACKED = (
    "js/*.js",
    "foundry/scripts/**/*.mjs",
    "foundry/templates/*.hbs",
    "foundry/styles/*.css",
    "foundry/lang/*.json",
)


def _manifest() -> dict[str, object]:
    root = request.url_root
    return {
        **json.loads((CLIENTS / "foundry" / "module.json").read_bytes()),
        "version": version("roundcall"),
        "url": root,
        "manifest": f"{root}clients/foundry/module.json",
        "download": f"{root}clients/foundry/module.zip",
        # The default of the module's "Service address" setting.
        "flags": {"roundcall": {"service": root.removesuffix("/")}},
    }


@blueprint.get("/module.json")
def manifest() -> Response:
    return json_response(_manifest())


@blueprint.get("/module.zip")
def archive() -> Response:
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as zipped:
        zipped.writestr("module.json", json.dumps(_manifest(), indent=2))
        for pattern in _PACKED:
            for path in sorted(CLIENTS.glob(pattern)):
                zipped.write(path, path.relative_to(CLIENTS))
    return Response(packed.getvalue(), content_type="application/zip")
