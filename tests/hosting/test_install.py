"""Installed away from the checkout, with only the declared dependencies."""

import gzip
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hosting.live import Table
from tests.servers import ROOT, Server, environment_for, missing

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("install")]


def uv(*arguments, **environment):
    found = os.environ.get("UV") or shutil.which("uv") or shutil.which(ROOT / ".tools/bin/uv")
    command = [found or missing("uv", "run `make test`"), *arguments, "--quiet"]
    subprocess.run(command, check=True, cwd=ROOT, env={**os.environ, **environment})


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
    await play_with_every_file_served(installed, tidy)


async def play_with_every_file_served(server, tidy):
    table = tidy(await Table.against_bots(server.port, level="hard", target="single"))
    await table.play_to_the_end()

    browser = table.browsers[0]
    page = await browser.get(f"/g/{table.code}/")
    files = re.findall(r'(?:href|src)="(/static/[^"#]+)', page.text)
    assert any(file.endswith(".css") for file in files)
    assert {(await browser.get(file)).status for file in files} == {200}
    assert "Medium moves instead" not in server.log.read_text()


@pytest.mark.slow
@pytest.mark.parametrize(
    "platform", ["x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
)
def test_make_run_needs_no_compiler(platform, tmp_path):
    locked = tmp_path / "requirements.txt"
    uv("export", "--frozen", "--no-dev", "--no-emit-project", "--output-file", locked)
    for python in ("3.11", "3.12", "3.13", "3.14"):
        target = ["--python-platform", platform, "--python-version", python, "--target", tmp_path]
        wheels_only = ["pip", "install", "--dry-run", "--no-build", "--requirements", locked]
        uv(*wheels_only, *target, MACOSX_DEPLOYMENT_TARGET="11.0")


@pytest.fixture
def on_the_lowest_versions(tmp_path):
    venv = tmp_path / "venv"
    uv("venv", venv, "--python", sys.executable)
    # As a file of requirements, since only then do its dependencies count as direct.
    lowest = ["--resolution", "lowest-direct", "--requirements", "pyproject.toml"]
    uv("pip", "install", "--python", venv, *lowest, "--extra", "server")
    manage = [venv / "bin" / "python", ROOT / "manage.py"]
    with Server(tmp_path / "data", program=manage, PYTHONPATH="") as server:
        yield server


@pytest.mark.slow
async def test_a_game_is_played_on_the_lowest_versions_allowed(on_the_lowest_versions, tidy):
    await play_with_every_file_served(on_the_lowest_versions, tidy)


@pytest.mark.slow
def test_with_only_python_and_make_any_command_can_be_run(tmp_path):
    clone = tmp_path / "clone"
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".*", "node_modules", "tests"))
    environment = environment_for(
        tmp_path / "data",
        PATH=os.defpath,
        PYTHON=str(Path(sys.executable).resolve()),
        DJANGO_SUPERUSER_PASSWORD="a long password",
    )
    for name in ("UV", "VIRTUAL_ENV", "MAKEFLAGS", "MAKELEVEL"):
        environment.pop(name, None)

    def manage(arguments):
        command = ["make", "manage", f"ARGS={arguments}"]
        return subprocess.check_output(command, cwd=clone, env=environment)

    manage("createsuperuser --no-input --username ana --email ana@example.org")
    assert b'"ana"' in gzip.decompress(manage("backup -"))


def test_the_docs_ask_for_no_uv_and_only_for_targets_that_make_has():
    targets = set(re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE))
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        text = re.sub(r"Without make, use .*", "", page.read_text())
        assert "uv run" not in text, page
        assert set(re.findall(r"(?:^|`|\$ )make ([\w-]+)", text, re.MULTILINE)) <= targets
