"""Motion and sound. Animations are held still and moved by hand, so nothing depends on timing."""

import pytest
from playwright.sync_api import expect

from games.engine import Rules
from tests.browser.staging import find, stage
from tests.browser.tour import last_play
from tests.positions import position
from tests.render.boards.bench import boxes, middle
from tests.tables import HANDS

pytestmark = pytest.mark.slow

HOLD = """
    window.held = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        animation.pause();
        held.push(animation);
        return animation;
    };
    window.stillHeld = () => held.filter(animation => animation.playState === "paused");
"""
SEEK = """part => stillHeld().forEach(animation => {
    const {delay, duration} = animation.effect.getComputedTiming();
    animation.currentTime = delay + part * duration;
})"""
RUN_ON = """() => {
    stillHeld().forEach(animation => animation.play());
    return held.every(({playState}) => /idle|finished/.test(playState));
}"""
ANIMATED = "held.flatMap(animation => animation.effect.getKeyframes().flatMap(Object.keys))"
UNSEEN = """() => [...document.querySelectorAll(".table :is([data-tile], .last, .rack)")].filter(
    part => getComputedStyle(part).opacity !== "1" || getComputedStyle(part).scale !== "none"
).length"""
LISTEN = """
    window.heard = [];
    navigator.vibrate = () => heard.push("buzz");
    for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
        const start = kind.prototype.start;
        kind.prototype.start = function (when) { heard.push(kind.name); start.call(this, when) };
    }
"""
FLYING = "#air .flying-tile"


@pytest.fixture
def ann(visit):
    screen = visit(reduced_motion="no-preference")
    screen.page.add_init_script(HOLD)
    return screen


def with_friend(ann, bo, now, **options):
    ann.start("online", name="Ann", **options)
    bo.sit(ann.code, "Bo")
    ann.page.reload()
    ann.change("#start-form button")
    stage(ann, now)
    bo.page.reload()
    return bo


def play(player, selector, watcher):
    seen = watcher.version
    player.change(selector)
    watcher.await_change(seen)


def painted(screen):
    """Wait for what starts only once the table has been painted."""
    screen.page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")


def flying(screen):
    painted(screen)
    return screen.page.locator(f"{FLYING} use").evaluate_all("all => all.map(u => u.href.baseVal)")


def centre(screen, selector):
    return middle(*boxes(screen.page, selector))


def lies_in(screen, point, selector):
    [box] = boxes(screen.page, selector)
    return box["left"] <= point[0] <= box["right"] and box["top"] <= point[1] <= box["bottom"]


def comes_to_rest(screen):
    """Let all that is held run on. It must have used only transforms and opacity."""
    painted(screen)
    page = screen.page
    page.wait_for_function(RUN_ON)
    expect(page.locator("#air > *, .loose")).to_have_count(0)
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert set(page.evaluate(ANIMATED)) - timing <= {"transform", "translate", "scale", "opacity"}
    assert page.evaluate(UNSEEN) == 0


def test_anothers_tile_flies_from_their_rack_and_lands_turned_on_its_place(ann, visit):
    bo = with_friend(ann, visit(), position(*HANDS, actions="6-6"))
    play(bo, '[value="6-5 left"]', ann)
    assert flying(ann) == ["#t65"]
    assert lies_in(ann, centre(ann, f"{FLYING} svg"), "#seat1 .rack")
    ann.page.evaluate(SEEK, 0.999)
    [copy], [laid] = boxes(ann.page, f"{FLYING} use"), boxes(ann.page, '#line [data-tile="6-5"]')
    assert copy == pytest.approx(laid, abs=3)
    comes_to_rest(ann)
    bo.tap("#say")
    play(bo, "#sayings button", ann)  # A push with no move in it.
    assert flying(ann) == []


def test_the_viewers_own_tile_is_not_flown_twice(ann, visit):
    with_friend(ann, visit(), position(*HANDS))
    ann.change('[value="6-6"]')
    assert flying(ann) == []


def test_the_last_tile_of_a_round_is_raised_and_slammed_down_for_everyone(ann, visit):
    bo = visit(reduced_motion="no-preference")
    bo.page.add_init_script(HOLD)
    with_friend(ann, bo, last_play(Rules()))
    ann.move()
    bo.reach("round-over")
    for screen in (ann, bo):
        sizes = []
        for part in (0.85, 0.9999):
            screen.page.evaluate(SEEK, part)
            [box] = boxes(screen.page, f"{FLYING} use")
            sizes.append(box["right"] - box["left"])
        assert sizes[0] > 2 * sizes[1]
        assert screen.page.locator("#air .shock-wave").count() == 1
    ann.change("#next-form button")  # Nothing has to finish first.
    comes_to_rest(bo)


def test_a_drawn_tile_flies_face_down_from_the_boneyard_to_a_rack_or_the_hand(ann, visit):
    bo = visit(reduced_motion="no-preference")
    bo.page.add_init_script(HOLD)
    with_friend(ann, bo, find(Rules(), lambda now: now.legal == ("draw",)))
    had = ann.tiles()
    play(ann, "#draw", bo)
    [drawn] = set(ann.tiles()) - set(had)
    for screen, place in [(ann, f'#hand .held:has([data-tile="{drawn}"])'), (bo, "#seat0 .rack")]:
        assert flying(screen) == ["#domino-back"]
        assert lies_in(screen, centre(screen, f"{FLYING} svg"), "#boneyard")
        screen.page.evaluate(SEEK, 0.999)
        assert lies_in(screen, centre(screen, f"{FLYING} svg"), place)
        comes_to_rest(screen)


def test_a_round_is_dealt_face_down_in_about_a_second_but_not_on_a_reload_in_mid_round(ann):
    stage(ann.start(), last_play(Rules()))
    assert ann.page.evaluate("held.length") == 0
    ann.move()
    ann.change("#next-form button")
    assert len(flying(ann)) > 14
    assert set(flying(ann)) == {"#domino-back"}
    ends = "stillHeld().map(animation => animation.effect.getComputedTiming().endTime)"
    assert 800 < max(ann.page.evaluate(ends)) < 1300
    comes_to_rest(ann)


def test_a_tap_in_the_middle_of_the_deal_ends_it_and_plays_the_tile(ann, visit):
    with_friend(ann, visit(), position(*HANDS))
    assert flying(ann)
    ann.change('[value="6-6"]')
    assert ann.tiles("#line") == ["6-6"]
    # Only the board may be moving, to make room for the tile.
    assert ann.page.evaluate("stillHeld().every(({effect}) => effect.target.matches('.board'))")


def test_the_pips_go_into_the_sum_and_the_points_to_the_score_and_only_a_win_has_confetti(
    ann, visit
):
    bo = visit(reduced_motion="no-preference")
    bo.page.add_init_script(HOLD)
    now = last_play(Rules(target=500))
    [points, _] = now.apply(now.legal[0]).scores
    with_friend(ann, bo, now, target=500)
    ann.move()
    bo.reach("round-over")
    expect(ann.page.locator("#score0")).to_have_text(str(points))
    painted(ann)
    assert ann.page.locator("#air .flying-points").all_text_contents() == [
        f"{points}",
        f"+{points}",
    ]
    expect(ann.page.locator(".loose")).to_have_count(0)  # Her own tile flies by the clock.
    assert ann.page.evaluate(UNSEEN) == len(now.hands[1]) + 1  # And the tile that is slammed.
    ann.page.evaluate(SEEK, 0.999)
    assert lies_in(ann, centre(ann, "#air .counting b"), "#ending .prize")
    assert lies_in(ann, centre(ann, "#air .gain b"), "#score0")
    assert not ann.page.locator(".confetti").count()
    comes_to_rest(ann)

    with_friend(ann, bo, last_play(Rules(target=None)), target="single")
    ann.move()
    bo.reach("game-over")
    painted(ann)
    painted(bo)
    assert ann.page.locator(".confetti").count() > 0 == bo.page.locator(".confetti").count()
    comes_to_rest(ann)


@pytest.mark.parametrize("variant", ["fives", "triangles"])
def test_pushes_faster_than_the_motion_end_on_the_right_table(ann, visit, variant):
    """No animation ends by itself here, and the viewer, who only watches, never touches."""
    player = visit().start("online", name="Bo", variant=variant, players=4, target=500)
    player.change("#start-form button")
    stage(player, find(Rules(4, variant, target=500), lambda now: len(now.hands[0]) == 2))
    ann.page.goto(f"/g/{player.code}/")
    player.play_round()
    player.change("#next-form button")
    player.reach("turn")
    player.move()
    player.reach("turn")
    expect(ann.page.locator("#table")).to_have_attribute("data-version", player.version)
    assert flying(ann)
    comes_to_rest(ann)
    shown = ann.tiles("#table")
    assert all(lies_in(ann, middle(box), "#line") for box in boxes(ann.page, "#line [data-tile]"))
    ann.page.reload()
    assert shown == ann.tiles("#table") == player.tiles("#line")


def test_a_step_forward_in_a_replay_flies_and_a_step_back_does_not(ann):
    stage(ann.start(target="single"), last_play(Rules(target=None))).play_round()
    ann.page.goto(f"/g/{ann.code}/replay/?round=1&move=1")
    ann.tap("#previous")
    ann.page.wait_for_selector("#replay[data-move='0']")
    assert flying(ann) == []
    ann.tap("#next")
    ann.page.wait_for_selector("#replay[data-move='1']")
    assert flying(ann) == ["#t" + ann.tiles("#line")[0].replace("-", "")]
    comes_to_rest(ann)


def test_nothing_moves_for_someone_who_asks_for_reduced_motion(visit):
    screen = visit()
    screen.page.add_init_script(HOLD)
    stage(screen.start(target="single"), position(*HANDS, target=None)).play_round()
    screen.change("#next-form button")
    assert screen.page.evaluate("held.length + document.getAnimations().length") == 0


def hears(screen):
    painted(screen)
    return screen.page.evaluate("heard.splice(0)")


def test_a_tile_clacks_a_pass_knocks_and_a_turn_buzzes_until_the_mute(visit):
    ann = visit()
    ann.page.add_init_script(LISTEN)
    hands = "6-6 6-5 5-4 4-2 3-1 2-0 1-0", "0-0 1-1 2-2 3-3 4-4 3-2 4-3"
    bo = with_friend(ann, visit(), position(*hands, variant="block"), variant="block")
    assert hears(ann) == []
    play(ann, '[value="6-6"]', bo)
    clack = hears(ann)
    assert "AudioBufferSourceNode" in clack
    assert "buzz" not in clack
    play(bo, "#pass", ann)
    knock_and_turn = hears(ann)
    assert "AudioBufferSourceNode" in knock_and_turn
    assert knock_and_turn.count("buzz") == 1
    with ann.page.expect_response("**/settings/"):
        ann.tap("#mute")
    play(ann, '[value^="6-5"]', bo)
    play(bo, "#pass", ann)
    assert (ann.state, hears(ann)) == ("turn", [])
