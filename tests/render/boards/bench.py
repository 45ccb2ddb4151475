"""A bare table around a board, so that a browser can be shown any position at an exact size.

It has the real styles, script, morph and security policy, and no server: its requests are
answered in this process.
"""

from contextlib import contextmanager
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from games.engine import parse_action
from games.engine.boards.grid import Grid
from games.engine.tile_sets import TRIANGLES, dominoes
from games.render.boards import renderer_for
from games.render.tiles import symbols
from tests.render.boards.samples import hand_on

ROOT = Path(__file__).parents[3]
ADDRESS = "http://127.0.0.1/"
CSS = """
body {{ margin: 0; background: #17553c; --accent: #ffc43d; --on-accent: #000; --on-felt: #fff; }}
#table {{ position: relative; display: grid; grid-template: "line" {1}px "hand" 120px / {0}px; }}
#line {{ position: relative; grid-area: line; container-type: size; }}
#hand {{ display: flex; flex-wrap: wrap; grid-area: hand; overflow: auto; }}
#hand .tile {{ width: 44px; }}
summary {{ list-style: none; }}
"""
HEAD = """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="/bench.css"><link rel="stylesheet" href="/static/css/tiles.css">
<link rel="stylesheet" href="/static/css/board.css">
<link rel="stylesheet" href="/static/css/ghosts.css">{}
<script type="module" src="/static/js/board.js"></script>"""
PUSH = """html => {
    const beforeAttributeUpdated = name => name !== "open";
    Idiomorph.morph(document.getElementById("table"), html, {callbacks: {beforeAttributeUpdated}});
    document.dispatchEvent(new Event("table:rendered"));
}"""


class Bench:
    def __init__(self, page, board, hand, size):
        self.page, self.board, self.hand, self.size = page, board, list(hand), size

    def push(self, board=None):
        self.board = board or self.board
        self.page.evaluate(PUSH, self._table())

    def playable(self):
        return [tile for tile in self.hand if self.board.fits(tile)]

    def summary(self, tile):
        return self.page.locator(f"#pick-{tile} > summary")

    def answer(self, route):
        path = urlsplit(route.request.url).path
        if path.startswith("/static/"):
            return route.fulfill(path=ROOT / path[1:])
        if path == "/bench.css":
            return route.fulfill(body=CSS.format(*self.size), content_type="text/css")
        if route.request.method == "POST":
            self._lay(parse_action(parse_qs(route.request.post_data)["action"][0]))
        morph = next(ROOT.glob("static/vendor/idiomorph*.js")).relative_to(ROOT).as_posix()
        tiles = TRIANGLES if isinstance(self.board, Grid) else dominoes(9)
        table, renderer = self._table(whole_page=True), renderer_for(self.board)
        files = [f'<link rel="stylesheet" href="/static/{css}">' for css in renderer.picture_styles]
        files += [f'<script type="module" src="/static/{js}"></script>' for js in renderer.scripts]
        head = HEAD.format("".join(files))
        return route.fulfill(
            body=f'{head}<script src="/{morph}"></script>{symbols(tiles)}{table}',
            content_type="text/html",
            headers={"Content-Security-Policy": "default-src 'self'"},
        )

    def _lay(self, play):
        assert play in self.board.plays(play.tile)
        self.board = self.board.lay(play)
        self.hand.remove(play.tile)

    def _table(self, whole_page=False):
        hand = hand_on(self.board, self.hand, confirms=True, whole_page=whole_page)
        renderer = renderer_for(self.board)
        unscripted = renderer.unscripted_picture() if whole_page else ""
        return (
            f'<div id="table" data-board="{renderer.kind}">'
            f'<div id="line">{renderer.picture()}{unscripted}</div>'
            f'<form id="hand" method="post">{hand}</form></div>'
        )


@contextmanager
def bench(browser, board, hand=(), size=(352, 312), **options):
    """The board in a `#line` of this size, on a touch screen. Any console error fails the test."""
    viewport = {"width": size[0] + 8, "height": size[1] + 328}
    options = {"viewport": viewport, "has_touch": True, "reduced_motion": "reduce", **options}
    errors = []
    with browser.new_context(**options) as context:
        table = Bench(context.new_page(), board, hand, size)
        table.page.set_default_timeout(10_000)
        table.page.on("pageerror", lambda error: errors.append(error))
        table.page.on("console", lambda note: note.type == "error" and errors.append(note.text))
        table.page.route(f"{ADDRESS}**", table.answer)
        table.page.goto(ADDRESS)
        yield table
    assert not errors


def boxes(page, selector):
    """Where each element that is displayed lies in the window."""
    return page.locator(selector).evaluate_all(
        "all => all.map(one => one.getBoundingClientRect().toJSON()).filter(box => box.width)"
    )


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def within(box, frame):
    return all(box[side] >= frame[side] - 1 for side in ("left", "top")) and all(
        box[side] <= frame[side] + 1 for side in ("right", "bottom")
    )
