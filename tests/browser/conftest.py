import shutil
import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.screens import CHROMIUM, FLAGS, TABLET, Screen
from tests.browser.staging import stage
from tests.positions import position
from tests.servers import ROOT, Server, missing
from tests.tables import HANDS


@pytest.fixture(scope="module")
def programs():
    """The browsers that will do, best first. The shell opens a window for a sixth of the work."""
    return ("chromium-headless-shell", *CHROMIUM)


@pytest.fixture(scope="module")
def browser(programs):
    """For a module only: while Playwright runs, Django refuses this thread its database."""
    path = next(filter(None, map(shutil.which, programs)), None)
    if not path:
        missing("Chromium", "install it to run the browser tests")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=FLAGS, ignore_default_args=["--disable-back-forward-cache"]
        )


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    program = (sys.executable, "-m", "tests.browser.seeded")
    with Server(tmp_path_factory.mktemp("site"), program=program, PYTHONPATH=str(ROOT)) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens the site as a new person each time. Any console error fails the test."""
    screens = []

    def open_screen(size=(360, 640), at=server, **options):
        screens.append(Screen(browser, at, size, **options))
        return screens[-1]

    yield open_screen
    errors = [error for screen in screens for error in screen.errors]
    for screen in screens:
        screen.context.close()
    assert not errors


@pytest.fixture
def shown(visit):
    """A shared tablet on which Ann has shown her tiles."""
    screen = stage(visit(TABLET).start("shared", name_0="Ann", name_1="Bo"), position(*HANDS))
    screen.tap("text=Show my tiles")
    screen.reach("turn")
    assert screen.tiles() == HANDS[0].split()
    return screen
