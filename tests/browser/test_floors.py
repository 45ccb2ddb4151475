"""No old Safari or Firefox is run, so ESLint holds our files to what those can do."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.servers import ROOT, missing

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("floors")]

TOO_NEW = {
    "static/css/colour.css": "a { color: light-dark(red, blue); }",
    "static/css/variable.css": ":root { --ink: light-dark(red, blue); }",
    "static/css/centred.css": "a { justify-content: safe center; }",
    "static/css/nested.css": "a { & b { color: red; } }",
    "static/css/anchored.css": "a { anchor-name: --a; }",
    "static/js/grouped.js": "Object.groupBy([], String);",
    "static/js/signal.js": "AbortSignal.any([]);",
    "static/js/hide.js": "document.body.hidePopover();",
    "static/js/open.js": 'document.querySelector(":popover-open");',
    "templates/menu.html": "<nav popover>{{ title }}</nav>",
}


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    """What ESLint says of each file that it faults, among ours and those that are too new."""
    npm = shutil.which("npm") or missing("Node", "install Node 20.19 or later, with npm")
    folder = tmp_path_factory.mktemp("floors").resolve()
    shutil.copytree(Path(__file__).parent / "floors", folder, dirs_exist_ok=True)
    for name in ("static", "templates"):
        shutil.copytree(ROOT / name, folder / name)
    for name, text in TOO_NEW.items():
        (folder / name).write_text(text)
    subprocess.run([npm, "ci", "--ignore-scripts", "--no-audit"], cwd=folder, check=True)
    command = ["node_modules/.bin/eslint", "--format=json", "static/css", "static/js", "templates"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.stdout, result.stderr
    return {
        str(Path(file["filePath"]).relative_to(folder)): [
            f"line {fault['line']}: {fault['message']}" for fault in file["messages"]
        ]
        for file in json.loads(result.stdout)
        if file["messages"]
    }


def test_we_use_nothing_that_safari_16_6_or_firefox_128_lacks(faults):
    assert {name: found for name, found in faults.items() if name not in TOO_NEW} == {}


def test_the_check_notices_what_is_too_new(faults):
    assert TOO_NEW.keys() - faults.keys() == set()
