"""One person's browser, and the taps that they play with."""

import re
from functools import cached_property

from playwright.sync_api import expect

CHROMIUM = ("chromium", "chromium-browser", "google-chrome")
# A name other than localhost, so that pages run as they do over plain http on a home network.
HOST = "dominoes.test"
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--disable-quic",
    "--disable-gpu",
]
PHONE, PHONE_ON_SIDE, TABLET, DESKTOP = (360, 640), (740, 360), (820, 1180), (1440, 900)
SHORT_PHONE, TALL_PHONE, TABLET_ON_SIDE = (360, 560), (390, 844), (1024, 700)
SIZES = (SHORT_PHONE, PHONE, TALL_PHONE, PHONE_ON_SIDE, TABLET, TABLET_ON_SIDE, DESKTOP)
FONT_SIZES = {"normal": 16, "largest": 32}  # The browser's own setting, in px.
CHOICE = "#hand :is(button, summary).held, #draw, #pass, #done"

expect.set_options(timeout=20_000)


class Screen:
    def __init__(self, browser, server, size, **options):
        self.server, self.errors, self.touch = server, [], size[0] < 1000
        self.context = browser.new_context(
            **{
                "base_url": f"http://{HOST}:{server.port}",
                "viewport": {"width": size[0], "height": size[1]},
                "has_touch": self.touch,
                "reduced_motion": "reduce",
                **options,
            }
        )
        self.context.set_default_timeout(20_000)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))

    def prefer(self, **preferences):
        value = "&".join(f"{key}={value}" for key, value in preferences.items())
        cookie = {"name": "dominoes_preferences", "value": value, "domain": HOST, "path": "/"}
        self.context.add_cookies([cookie])

    def resize(self, size, text="normal"):
        """Set the window and the browser's font size, and wait until the page has followed."""
        pixels = FONT_SIZES[text]
        sizes = {"standard": pixels, "fixed": pixels * 13 // 16}
        self.devtools.send("Page.setFontSizes", {"fontSizes": sizes})
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")
        assert self.page.evaluate(f"matchMedia('(width: {size[0] / pixels}em)').matches")
        return self

    @cached_property
    def devtools(self):
        return self.context.new_cdp_session(self.page)

    def start(self, mode="bots", **fields):
        """Start a game with these options, as the home page's forms would."""
        self.page.goto("/")
        with self.page.expect_navigation():
            self.page.evaluate(
                """fields => {
                    const form = document.querySelector("form.way");
                    const token = form.csrfmiddlewaretoken;
                    const input = ([name, value]) =>
                        Object.assign(document.createElement("input"), {name, value});
                    form.replaceChildren(token, ...Object.entries(fields).map(input));
                    form.submit();
                }""",
                {"mode": mode, "pace": "instant", **fields},
            )
        return self

    def sit(self, code, name):
        self.page.goto(f"/g/{code}/")
        self.page.fill("#name", name)
        self.tap("#join-form button")
        expect(self.page.locator("#table[data-seated]")).to_be_attached()
        return self

    @property
    def code(self):
        return re.search(r"/g/(\w+)/", self.page.url)[1]

    @property
    def state(self):
        return self.page.get_attribute("#table", "data-state")

    @property
    def version(self):
        return self.page.get_attribute("#table", "data-version")

    def tiles(self, within="#hand"):
        found = self.page.locator(f"{within} [data-tile]:visible")
        return found.evaluate_all("all => all.map(tile => tile.dataset.tile)")

    def reach(self, *states):
        """Wait until the table is in one of these states, and say which."""
        selector = ", ".join(f'#table[data-state="{state}"]' for state in states)
        self.page.wait_for_selector(selector, state="attached")
        self.page.wait_for_load_state()
        return self.state

    def tap(self, selector):
        target = self.page.locator(selector).first
        target.tap() if self.touch else target.click()

    def change(self, selector):
        """Tap, and wait for the table that answers."""
        seen = self.version
        self.tap(selector)
        self.await_change(seen)

    def await_change(self, seen):
        self.page.wait_for_selector(f'#table:not([data-version="{seen}"])', state="attached")

    def move(self):
        """Make the first move that the table offers, by tapping."""
        first = self.page.locator(CHOICE).first
        if first.evaluate("control => control.localName") == "summary":
            self.tap(CHOICE)
            self.change(".pick[open] button")
        else:
            self.change("#draw-all" if self.page.locator("#draw-all").count() else CHOICE)

    def play_round(self):
        while self.reach("turn", "round-over", "game-over") == "turn":
            self.move()

    def play_game(self):
        self.play_round()
        while self.state == "round-over":
            self.change("#next-form button")
            self.play_round()

    def set_hidden(self, hidden, then="null"):
        """Headless Chromium never hides a tab, so tell the page that it has. Returns `then`."""
        return self.page.evaluate(
            f"""value => {{
                Object.defineProperty(document, "hidden", {{value, configurable: true}});
                document.dispatchEvent(new Event("visibilitychange"));
                return {then};
            }}""",
            hidden,
        )

    def fits(self):
        """Whether the page needs no scrolling."""
        return self.page.evaluate(
            "() => { const page = document.documentElement;"
            " return page.scrollWidth <= innerWidth && page.scrollHeight <= innerHeight }"
        )
