"""Partner styles and Triangles for points, played by tapping on a phone."""

import pytest
from playwright.sync_api import expect

from games.engine import STYLES, Reason, replay
from games.render.scores import figure
from tests.browser.staging import amend, ends_with, find, stage
from tests.browser.tour import NAMES, SIX_FOR_POINTS

pytestmark = pytest.mark.slow

NEAR_THE_TARGET = """UPDATE games_hand SET banked = 199 WHERE round_id =
(SELECT max(id) FROM games_round WHERE game_id = {game})"""


def downloaded_record(screen):
    return screen.page.evaluate("fetch('record.json').then(answer => answer.json())")


def last_round_recorded(screen):
    return replay(downloaded_record(screen)).rounds[-1]


def play_round_together(screens):
    while True:
        latest = max(int(screen.version) for screen in screens)
        for screen in screens:
            screen.page.wait_for_function(
                "latest => +document.getElementById('table').dataset.version >= latest", arg=latest
            )
        if screens[0].state in ("round-over", "game-over"):
            return
        next(screen for screen in screens if screen.state == "turn").move()


def test_four_people_play_a_dominican_game_online(visit):
    ann = visit().start("online", name=NAMES[0], style="dominican")
    screens = [ann, *(visit().sit(ann.code, name) for name in NAMES[1:])]
    ann.page.reload()
    ann.change("#start-form button")
    stage(ann, find(STYLES["dominican"], ends_with(Reason.CAPICUA)))
    play_round_together(screens)
    for screen in screens:
        expect(screen.page.locator("#ending")).to_contain_text("Capicúa: 25 points")
    for screen in screens:
        screen.change("#next-form button")

    # A Dominican round always has a winner, so this one is the last.
    ann.reach("turn")
    stage(ann, find(STYLES["dominican"], lambda now: list(map(len, now.hands)) == [2] * 4))
    amend(ann, NEAR_THE_TARGET)
    play_round_together(screens)

    assert [screen.state for screen in screens] == ["game-over"] * 4
    won = [screen.page.locator("#table[data-won]").count() == 1 for screen in screens]
    winners = downloaded_record(ann)["winners"]
    assert winners in ([0, 2], [1, 3])
    assert won == [seat in winners for seat in range(4)]
    assert all(screen.fits() for screen in screens)


def test_a_cuban_round_is_played_with_ten_double_nine_tiles_each(visit):
    ann = visit().start(style="cuba")
    ann.reach("turn")
    assert len(ann.tiles()) == 10
    assert ann.fits()
    ann.play_round()

    last = last_round_recorded(ann)
    assert len(last.boneyard) == 15
    assert ann.tiles("#line") == [str(play.tile) for play in last.board.laid]
    assert any(tile.startswith("9") for tile in ann.tiles("#line"))
    said = f"{max(last.points)} point" if last.outcome.scored else "Nobody scores"
    expect(ann.page.locator("#ending")).to_contain_text(said)
    assert ann.fits()


def test_six_play_triangles_for_points(visit):
    def is_late_with_a_debt(now):
        return len(now.hands[0]) == 3 and min(now.scores) < 0

    now = find(SIX_FOR_POINTS, is_late_with_a_debt)
    ann = stage(visit().start(variant="triangle-points", players=6, target=200), now)
    for seat, score in enumerate(now.scores[1:], 1):
        expect(ann.page.locator(f"#seat{seat} .score")).to_have_text(figure(score))
    assert ann.fits()
    ann.play_round()

    rows = ann.page.locator("#ending .holding")
    expect(rows).to_have_count(6)
    for score in last_round_recorded(ann).scores:
        expect(ann.page.locator("#ending")).to_contain_text(figure(score))
    assert ann.fits()
