"""The worst positions, on the real table at the smallest sizes."""

from random import Random

import pytest

from games.engine import Deal, Play, Position, Rules
from games.engine.boards.line import End
from tests.browser.screens import PHONE, PHONE_ON_SIDE, SHORT_PHONE, TABLET
from tests.browser.staging import find, has_a_real_choice, stage
from tests.positions import position, random_round
from tests.render.boards.bench import boxes, within
from tests.render.boards.fits import BOARDS, fits

pytestmark = pytest.mark.slow


def long_line_on_one_end(ended):
    """A two-player round with nearly every tile laid, all on the right."""
    rules = Rules()
    for seed in range(11_000, 20_000):  # Such a round is rare, and the search for it slow.
        now = Position.dealt(rules, Deal.shuffled(rules, Random(seed)))
        while on_right := [a for a in now.legal if getattr(a, "place", None) != End.LEFT]:
            now = now.apply(max(on_right, key=lambda a: isinstance(a, Play) and a.tile.is_double))
            if len(now.board.laid) >= 24 and now.turn == (None if ended else 0):
                return now
    raise AssertionError("no such round")


def resized(screen, size):
    screen.resize(size)
    return {"left": 0, "top": 0, "x": 0, "y": 0, "right": size[0], "bottom": size[1]}


def smallest_tile(page):
    return min(min(box["width"], box["height"]) for box in boxes(page, "#line [data-tile]"))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_board_has_the_room_that_the_sizes_of_tile_are_proved_for(visit, players):
    now = find(Rules(players), lambda now: len(now.board.laid) == 16 and len(now.hands[0]) <= 7)
    screen = stage(visit().start(players=players), now)
    for size, (width, height, largest) in BOARDS.items():
        page = screen.resize(size).page
        [board] = boxes(page, "#line")
        cap = page.locator(".board").evaluate("svg => parseFloat(getComputedStyle(svg).fontSize)")
        assert board["width"] >= width, size
        assert board["height"] >= height, size
        assert cap >= largest, size
        [[[chosen]]] = fits([[now.board]], [(board["width"], board["height"], cap)])
        if size != PHONE:  # Which is as wide as the size before it, so the line may stay put.
            assert smallest_tile(page) == pytest.approx(chosen["size"], rel=0.08), size
        assert all(within(box, board) for box in boxes(page, "#line [data-tile], #line .tip"))


def test_the_longest_line_stays_visible_and_large_enough(visit):
    screen = stage(visit().start(), long_line_on_one_end(ended=False))
    for size, least in [(PHONE, 18), (PHONE_ON_SIDE, 16), (SHORT_PHONE, 18), (TABLET, 40)]:
        window = resized(screen, size)
        assert smallest_tile(screen.page) >= least, size
        assert all(within(box, window) for box in boxes(screen.page, "#table [data-tile]"))
        assert screen.fits()


def test_the_line_keeps_its_size_beside_a_result(visit):
    screen = stage(visit().start(), long_line_on_one_end(ended=True))
    for size in (PHONE, PHONE_ON_SIDE):
        window = resized(screen, size)
        assert smallest_tile(screen.page) >= 18, size
        assert within(boxes(screen.page, "#next-form button")[0], window)


def test_a_hand_of_21_is_all_in_view_and_every_target_is_44_pixels(visit):
    hands = "5-5 4-4 3-3 2-2 1-1 0-0 1-0", "6-6 6-5 6-4 6-3 6-2 6-1 6-0"
    screen = stage(visit().start(), position(*hands, actions="6-6" + ",draw" * 14))
    [hand], tiles = boxes(screen.page, "#hand"), boxes(screen.page, "#hand [data-tile]")
    assert len(tiles) == 21
    assert all(within(tile, hand) for tile in tiles)
    assert screen.fits()
    targets = boxes(screen.page, "#table button, #hand .held")
    assert min(min(box["width"], box["height"]) for box in targets) >= 44


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_SIDE])
def test_a_hand_of_36_triangles_can_be_played_from(visit, size):
    now = find(
        Rules(variant="triangles"),
        lambda n: len(n.hands[0]) >= 36 and has_a_real_choice(n),
        first_seed=900,  # Such a hand is rare, and the search for it slow.
    )
    screen = stage(visit(size).start(variant="triangles"), now)
    assert screen.fits()
    screen.tap(".pick summary >> nth=-1")
    tile = screen.page.get_attribute(".pick[open] [data-tile]", "data-tile")
    screen.change(".pick[open] .ghost")
    assert tile in screen.tiles("#line")


def test_four_long_names_leave_room_for_the_result(visit):
    names = {f"name_{seat}": f"{seat} Maximiliana Wolfgangine"[:24] for seat in range(4)}
    *_, ended = random_round(Rules(4), Random(1))
    screen = stage(visit().start("shared", players=4, **names), ended)
    for size in (PHONE, PHONE_ON_SIDE):
        window = resized(screen, size)
        assert all(within(box, window) for box in boxes(screen.page, "#ending *"))
        assert smallest_tile(screen.page) >= 16


def test_the_tables_text_follows_the_setting_and_the_browser_up_to_one_and_a_half_times(visit):
    screen, sizes = visit().start(), []
    for setting, browsers in [("normal", "normal"), ("large", "normal"), ("largest", "largest")]:
        screen.prefer(text=setting)
        screen.page.reload()
        prompt = screen.resize(PHONE, browsers).page.locator(".prompt")
        sizes.append(prompt.evaluate("prompt => getComputedStyle(prompt).fontSize"))
    assert sizes == ["16px", "20px", "24px"]
