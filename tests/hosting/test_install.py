"""Installed away from the checkout, with only the declared dependencies."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.hosting.live import Table
from tests.servers import ROOT, Server, missing

pytestmark = pytest.mark.xdist_group("install")


def uv(*arguments):
    found = os.environ.get("UV") or shutil.which("uv") or shutil.which(ROOT / ".tools/bin/uv")
    command = [found or missing("uv", "run `make test`"), *arguments, "--quiet"]
    subprocess.run(command, check=True)


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    uv("venv", folder, "--python", sys.executable)
    return folder


@pytest.fixture(params=["a wheel", "a git address"])
def installed(request, venv, tmp_path):
    if request.param == "a wheel":
        uv("build", "--wheel", "--python", sys.executable, "--out-dir", tmp_path, ROOT)
        (source,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        source = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    uv("pip", "install", "--python", venv, "--reinstall-package", "dominoes-web", source)
    with Server(tmp_path / "data", program=[venv / "bin" / "dominoes"], PYTHONPATH="") as server:
        yield server


async def test_the_installed_command_plays_a_game_with_styles(installed, tidy):
    table = tidy(await Table.against_bots(installed.port, level="hard", target="single"))
    await table.play_to_the_end()

    browser = table.browsers[0]
    page = await browser.get(f"/g/{table.code}/")
    files = re.findall(r'(?:href|src)="(/static/[^"#]+)', page.text)
    assert any(file.endswith(".css") for file in files)
    assert {(await browser.get(file)).status for file in files} == {200}
    assert "Medium moves instead" not in installed.log.read_text()
