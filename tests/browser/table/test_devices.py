"""What phones and their networks do to a table: sleep, go silent, and force a dark mode."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.staging import stage
from tests.positions import position
from tests.tables import HANDS

pytestmark = pytest.mark.slow

SAFARIS_WAKE_LOCK = """
    let tapped = false;
    window.locks = [];
    addEventListener("pointerup", () => (tapped = true), { capture: true });
    navigator.wakeLock = {
        async request() {
            if (!tapped) throw new DOMException("No tap yet", "NotAllowedError");
            const lock = { release() { locks.pop(); lock.onrelease?.() } };
            locks.push(lock);
            return lock;
        },
    };"""
# Answers at once, or never, so that only the page's own clock is in play.
A_NETWORK_OF_OUR_OWN = """
    Object.assign(window, { polls: 0, silent: false });
    window.WebSocket = class { constructor() { window.socket = this } close() {} };
    window.fetch = async () => {
        polls += 1;
        return silent ? new Promise(() => {}) : new Response(null, { status: 204 });
    };"""
HEARTBEAT = "socket.onmessage({ data: JSON.stringify({ version: 0, now: Date.now() }) })"


def test_the_wake_lock_is_asked_for_on_a_tap_and_again_once_it_is_lost(visit):
    screen = visit()
    screen.page.add_init_script(SAFARIS_WAKE_LOCK)
    page = stage(screen.start(players=2), position(*HANDS)).page
    assert page.evaluate("locks.length") == 0
    for _ in range(2):
        screen.tap("#line")
        screen.tap(".own")
        assert page.evaluate("locks.length") == 1
        page.evaluate("locks[0].release()")


@pytest.fixture
def page(visit):
    """A table whose socket is still connecting, and whose clock the test moves."""
    screen = visit()
    screen.page.add_init_script(A_NETWORK_OF_OUR_OWN)
    screen.page.clock.install(time=0)
    screen.start(players=2).page.wait_for_selector(".scripted")
    screen.page.clock.pause_at(3600)
    screen.page.clock.run_for(2000)
    return screen.page


def test_a_socket_that_hangs_while_connecting_does_not_slow_the_polling(page):
    page.evaluate("polls = 0")
    page.clock.run_for(16_000)
    assert page.evaluate("polls") >= 10
    expect(page.locator("#toast")).to_be_empty()


def test_a_socket_with_a_heartbeat_is_not_polled_beside(page):
    page.evaluate("polls = 0")
    for _ in range(8):
        page.evaluate(HEARTBEAT)
        page.clock.run_for(2000)
    assert page.evaluate("polls") == 0


def test_a_network_that_goes_silent_is_noticed_after_seven_seconds(page):
    page.evaluate(f"silent = true; {HEARTBEAT}")
    page.clock.run_for(6900)
    assert page.inner_text("#toast") == ""
    page.clock.run_for(200)
    assert "Reconnecting" in page.inner_text("#toast")
    page.evaluate(HEARTBEAT)
    assert page.inner_text("#toast") == ""


def share_repainted(screen, before):
    """The share of pixels that have clearly changed. Two paintings of one page differ slightly."""
    pictures = [b64encode(picture).decode() for picture in (before, screen.page.screenshot())]
    return screen.page.evaluate(
        """async pictures => {
            const [one, other] = await Promise.all(pictures.map(async (picture) => {
                const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
                const image = await createImageBitmap(new Blob([bytes]));
                const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
                canvas.drawImage(image, 0, 0);
                return canvas.getImageData(0, 0, image.width, image.height).data;
            }));
            return one.filter((level, at) => Math.abs(level - other[at]) > 24).length / one.length;
        }""",
        pictures,
    )


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_forced_dark_mode_repaints_nothing(visit, scheme):
    screen = visit(color_scheme="dark")
    screen.prefer(scheme=scheme)
    page = stage(screen.start(players=2), position(*HANDS)).page
    before = page.screenshot()
    tools = screen.context.new_cdp_session(page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert share_repainted(screen, before) < 0.001
    page.evaluate("document.documentElement.style.colorScheme = 'normal'")  # As on most sites.
    assert share_repainted(screen, before) > 0.005
    expect(page.locator("meta[name=darkreader-lock]")).to_be_attached()


@pytest.mark.parametrize(
    ("device", "chosen", "is_dark"),
    [
        ("light", None, False),
        ("dark", None, True),
        ("light", "dark", True),
        ("dark", "light", False),
    ],
)
def test_the_colours_follow_the_choice_and_otherwise_the_device(visit, device, chosen, is_dark):
    screen = visit(color_scheme=device)
    if chosen:
        screen.prefer(scheme=chosen)
    screen.page.goto("/settings/")
    paper = "rgb(28, 32, 35)" if is_dark else "rgb(251, 248, 240)"
    expect(screen.page.locator(".sheet")).to_have_css("background-color", paper)
