"""A wheel, installed far from the checkout with only what it says it needs, and no Node."""

import re
import shutil
import sys
import venv
from importlib.metadata import distribution
from io import BytesIO
from urllib.parse import urljoin
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

from tests.support.programs import DEPLOY, ROOT, run
from tests.support.server import serve
from tests.support.traffic import ORDER, ROUND, order


def copy_the_images_sources(folder):
    """Building from these alone also shows that the Dockerfile and .dockerignore leave nothing out."""
    let_in = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    for line in re.findall(r"^COPY (?!--from)(.*) \S+$", (DEPLOY / "Dockerfile").read_text(), re.MULTILINE):
        for name in line.split():
            assert name in let_in
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)


def lend_requirements(name, packages):
    """Link in this environment's copy of each declared dependency, so that no network is needed."""
    for requirement in map(Requirement, distribution(name).requires or []):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            lent = distribution(requirement.name)
            for top in {file.parts[0] for file in lent.files} - {"..", "__pycache__"}:
                if not (packages / top).exists():
                    (packages / top).symlink_to(lent.locate_file(top))
            lend_requirements(requirement.name, packages)


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    source, built, home = map(tmp_path_factory.mktemp, ["source", "built", "home"])
    copy_the_images_sources(source)
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", built, source)
    shutil.rmtree(source)
    venv.create(home, symlinks=True)
    install = ["install", "--no-index", "--no-deps", "--no-compile", *built.glob("*.whl")]
    run(sys.executable, "-m", "pip", "--python", home / "bin/python", *install)
    lend_requirements("roundcall", next(home.glob("lib/*/site-packages")))
    return home / "bin"


@pytest.fixture(scope="module")
def server(scripts):
    with serve(program=scripts / "roundcall", env={"PATH": str(scripts)}) as server:
        yield server


def fetch(server, path):
    response = server.request("GET", path)
    assert response.status_code == 200, path
    return response


def test_both_packages_come_from_the_wheel(scripts):
    where = "import roundcall as a, roundcall_client as b; print(a.__file__, b.__file__, sep='\\n')"
    service, client = run(scripts / "python", "-c", where, cwd=scripts).stdout.splitlines()
    assert service.startswith(str(scripts.parent))
    assert client.startswith(str(scripts.parent))


def test_answers_a_round(server):
    assert order(server.request("POST", "/v1/rounds", json=ROUND).json()) == ORDER


def test_serves_the_openapi_document(server):
    assert fetch(server, "/openapi.yaml").content == (ROOT / "openapi.yaml").read_bytes()


@pytest.mark.parametrize("path", ["/", "/players", "/docs", "/clients/roll20/"])
def test_serves_each_page_with_its_scripts_and_styles(server, path):
    page = fetch(server, path)
    linked = re.findall(r'<(?:script|link)\b[^>]*\b(?:src|href)="(?!data:)([^"]+)"', page.text)
    assert linked
    for link in linked:
        address = urljoin(page.url, link)
        assert address.startswith(f"{server.url}/")
        fetch(server, address.removeprefix(server.url))


@pytest.mark.parametrize(
    ("folder", "route"), [("clients/screen", "/clients/screen"), ("clients/js", "/clients/js")]
)
def test_serves_every_module_of_the_screen_and_the_javascript_client(server, folder, route):
    modules = list((ROOT / folder).rglob("*.js"))
    assert modules
    for module in modules:
        assert fetch(server, f"{route}/{module.relative_to(ROOT / folder)}").content == module.read_bytes()


def test_serves_a_foundry_module_with_every_file_that_its_manifest_names(server):
    manifest = fetch(server, "/clients/foundry/module.json").json()
    archive = ZipFile(BytesIO(fetch(server, manifest["download"].removeprefix(server.url)).content))
    named = {*manifest["esmodules"], *manifest["styles"], *(each["path"] for each in manifest["languages"])}
    assert named | {"module.json", "js/roundcall.js"} <= set(archive.namelist())


@pytest.mark.parametrize("name", ["Roundcall.js", "roundcall.user.js"])
def test_serves_the_roll20_scripts_pointed_at_itself(server, name):
    assert server.url in fetch(server, f"/clients/roll20/{name}").text
