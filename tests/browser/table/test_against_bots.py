import pytest
from playwright.sync_api import expect

from games.engine import Rules
from tests.browser.screens import CHOICE, DESKTOP, PHONE
from tests.browser.staging import find, has_a_real_choice, stage
from tests.positions import position
from tests.tables import HANDS

pytestmark = pytest.mark.slow


def test_one_tap_starts_a_game_that_is_played_to_100_by_tapping(visit):
    screen = visit(PHONE)
    screen.prefer(pace="instant")
    screen.page.goto("/")
    screen.tap("text=Play the computer")
    screen.play_game()
    expect(screen.page.locator("#ending h2")).to_contain_text("win")
    assert max(map(int, screen.page.locator(".podium .total").all_inner_texts())) >= 100
    assert screen.tiles("#line")
    assert screen.fits()
    screen.change("text=Play again")
    screen.reach("turn")


def test_a_game_of_block_for_three_is_set_up_and_played_on_a_desktop(visit):
    screen = visit(DESKTOP)
    screen.prefer(pace="instant")
    page = screen.page
    page.goto("/")
    form = page.locator("form.way")
    form.get_by_role("radio", name="Block").check()
    form.get_by_text("Change").click()
    expect(form.get_by_role("radio", name="50", exact=True)).to_be_checked()
    form.get_by_role("radio", name="3", exact=True).check()
    form.get_by_role("radio", name="50", exact=True).check()
    form.locator("[name=level_2][value=hard]").check()
    form.get_by_text("Play the computer").click()
    screen.reach("turn", "round-over")  # By then the script that Escape needs has loaded.
    screen.tap("#open-menu")
    expect(page.locator("#menu >> text=Score sheet")).to_be_visible()
    expect(page.locator("#menu >> text=Last round")).to_be_hidden()
    page.keyboard.press("Escape")
    screen.play_game()
    expect(page.locator(".holding:visible")).to_have_count(0)
    screen.tap("#count summary")
    expect(page.locator(".holding:visible")).to_have_count(3)
    assert screen.fits()
    for item, words in [("Score sheet", "Total"), ("Move log", "played"), ("Last round", "Total")]:
        screen.tap("#open-menu")
        screen.tap(f"#menu >> text={item}")
        expect(page.locator("#sheet[open]")).to_contain_text(words)
        page.keyboard.press("Escape")


def play_by_keyboard(screen):
    page = screen.page
    while (state := screen.reach("turn", "round-over", "game-over")) != "game-over":
        seen = screen.version
        page.keyboard.press("ArrowRight")  # Before P too: the same key twice running is a repeat.
        if page.locator("#draw, #pass").count():
            page.keyboard.press("d" if page.locator("#draw").count() else "p")
        else:
            picks = state == "turn" and page.locator("summary:focus").count()
            page.keyboard.press("Enter")
            if picks:
                expect(page.locator(".pick[open] button:focus")).to_be_attached()
                page.keyboard.press("ArrowRight")
                page.keyboard.press("Enter")
        screen.await_change(seen)


def test_a_game_is_played_by_keyboard(visit):
    screen = visit(DESKTOP).start(target=25)
    play_by_keyboard(screen)
    expect(screen.page.locator("#prompt")).to_contain_text("win")


@pytest.mark.parametrize("variant", ["triangles", "fives-threes"])
def test_a_round_is_played_by_keyboard(visit, variant):
    screen = visit(DESKTOP).start(variant=variant, target="single", players=4)
    play_by_keyboard(screen)
    assert len(screen.tiles("#line")) > 4


def test_triangles_is_played_by_tapping(visit):
    screen = visit().start(variant="triangles", target="single", players=4)
    screen.play_game()
    assert len(screen.tiles("#line")) > 4


def test_a_game_is_played_without_javascript(visit):
    screen = visit(DESKTOP, java_script_enabled=False)
    screen.prefer(pace="instant")
    page = screen.page
    page.goto("/")
    screen.tap("form.way >> text=Change")
    page.check("#option-target-other")
    page.check("#option-target-single")
    page.locator("form.way [name=players][value='4']").check()
    screen.tap("text=Play the computer")
    while screen.reach("turn", "game-over") == "turn":
        if page.locator(".pick").count():
            screen.tap(".pick summary")
        with page.expect_navigation():
            screen.tap(".pick[open] button" if page.locator(".pick").count() else CHOICE)
    expect(page.locator("#ending")).to_contain_text("Play again")


def test_a_real_choice_lights_the_ends_and_a_second_tap_cancels_it(visit):
    screen = stage(visit().start(), find(Rules(), has_a_real_choice))
    ends = screen.page.locator("button.ghost:visible")
    screen.tap(".pick summary")
    expect(ends).to_have_count(2)
    screen.tap(".pick summary")
    expect(ends).to_have_count(0)
    screen.tap(".pick summary")
    tile = screen.page.get_attribute(".pick[open] [data-tile]", "data-tile")
    screen.tap(".ghost >> nth=1")
    expect(screen.page.locator(f'#line [data-tile="{tile}"]:visible')).to_be_visible()


def test_a_bots_moves_arrive_one_by_one_over_the_socket(visit):
    screen = stage(visit().start(pace="normal"), position(*HANDS, boneyard="6-3 6-4 5-1"))
    screen.page.route("**/?since=*", lambda route: route.fulfill(status=204))
    screen.tap('[value="1-0"]')
    screen.page.evaluate(
        """() => { window.seen = new Set(); document.addEventListener("table:rendered",
            () => seen.add(document.querySelector("#table").dataset.boneyard)) }"""
    )
    expect(screen.page.locator("#seat1")).to_contain_text("Drew 3 tiles, played 5-1")
    assert len(screen.page.evaluate("[...seen]")) > 1


def test_a_hint_marks_a_tile_and_undo_takes_it_back(visit):
    screen = stage(visit(DESKTOP).start(), position(*HANDS))
    page, dealt = screen.page, screen.tiles()
    page.keyboard.press("h")
    expect(page.locator(".advice")).to_be_visible()
    screen.change(".held.advised")
    screen.reach("turn")
    screen.change("#undo-form button")
    assert (screen.tiles(), screen.tiles("#line")) == (dealt, [])


def test_the_coach_can_be_left_on(visit):
    screen = visit()
    screen.prefer(coach="on")
    stage(screen.start("shared"), position(*HANDS))
    for _ in range(2):
        screen.tap("#reveal-form button")
        screen.tap("button.held.advised")
        screen.reach("covered")
    assert len(screen.tiles("#line")) == 2


def test_a_page_left_open_takes_its_move_after_the_csrf_token_has_changed(visit):
    screen = stage(visit().start(), position(*HANDS))
    screen.context.clear_cookies(name="csrftoken")
    screen.context.new_page().goto("/")
    screen.change('[value="6-6"]')
    assert "6-6" in screen.tiles("#line")


def test_nothing_sounds_before_the_first_tap_or_after_the_mute(visit):
    screen = visit()
    screen.page.add_init_script(
        "window.notes = 0; OscillatorNode.prototype.start = () => notes++;"
        "OscillatorNode.prototype.stop = () => {}"
    )
    screen.start(pace="normal", players=4).reach("turn")
    assert screen.page.evaluate("notes") == 0
    stage(screen.start("shared"), position(*HANDS))
    screen.tap("#reveal-form button")
    screen.change('[value="6-6"]')
    assert (heard := screen.page.evaluate("notes"))
    with screen.page.expect_response("**/settings/"):
        screen.tap("#open-menu")
        screen.tap("#menu .mute")
    screen.tap("#reveal-form button")
    screen.change('[value="6-5 left"]')
    assert screen.page.evaluate("notes") == heard
    screen.page.reload()
    expect(screen.page.locator("#mute")).to_have_attribute("aria-pressed", "true")


def test_giving_up_asks_first(visit):
    screen = visit().start()
    screen.tap("#open-menu")
    screen.tap("#menu >> text=Give up")
    expect(screen.page.locator("#sheet")).to_contain_text("counts as a loss")
    screen.tap("#sheet button.danger")
    screen.reach("game-over")
