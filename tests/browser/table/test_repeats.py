"""One tap does one thing, however soon a second follows it; and no other tap is lost."""

from contextlib import contextmanager
from time import time

import pytest
from playwright.sync_api import expect

from games.engine import Rules
from tests.browser.screens import DESKTOP, TABLET
from tests.browser.staging import find, has_a_real_choice, stage
from tests.browser.tour import last_play
from tests.positions import position
from tests.servers import wait_for
from tests.tables import HANDS

pytestmark = pytest.mark.slow

# How the control is pressed, then the milliseconds between the presses and of latency.
WAYS = [
    ("tap", 50, 0),
    ("tap", 300, 0),
    ("tap", 250, 300),
    ("enter", 200, 0),
    ("enter", 150, 300),
    ("hold", 500, 0),
]


@contextmanager
def stopped_clock(page):
    """The page's timers see only the time that the test lets pass, however busy the machine."""
    page.clock.install()
    page.clock.pause_at(time() + 2)
    yield page.clock
    page.clock.resume()


def posts_of(page):
    """A list that gains the last part of each address that the page posts to."""
    routes = []
    page.on("request", lambda r: r.method == "POST" and routes.append(r.url.split("/")[-2]))
    return routes


def middle_of(page, selector):
    control = page.locator(selector).first
    control.tap(trial=True)
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture(params=WAYS, ids=lambda way: "-".join(map(str, way)))
def twice(request):
    """Presses a control twice. Returns the list of what the page posts from then on."""
    how, gap, latency = request.param

    def press_twice(screen, selector):
        page = screen.page
        x, y = middle_of(page, selector)
        page.locator(selector).first.focus()
        network = screen.context.new_cdp_session(page)
        network.send("Network.enable")
        network.send(
            "Network.emulateNetworkConditions",
            {
                "offline": False,
                "latency": latency,
                "downloadThroughput": -1,
                "uploadThroughput": -1,
            },
        )

        def press(stray):
            if how == "tap":
                page.touchscreen.tap(x + stray, y)
            else:
                (page.keyboard.down if how == "hold" else page.keyboard.press)("Enter")

        posts = posts_of(page)
        with stopped_clock(page) as clock:
            press(0)
            page.wait_for_timeout(gap)
            clock.run_for(gap)
            press(3)
        return posts

    return press_twice


def spread_over_the_screen(screen, selector):
    """Make sure that what comes next lies under the finger, whatever the deal and the layout."""
    screen.page.evaluate(
        """selector => {
            const sheet = new CSSStyleSheet();
            sheet.replaceSync(`${selector} { position: fixed !important; inset: 0; z-index: 99 }`);
            document.adoptedStyleSheets = [sheet];
        }""",
        selector,
    )


def test_next_round_twice_plays_no_tile(visit, twice):
    screen = stage(visit().start(target=500), last_play(Rules(target=500)))
    screen.play_round()
    screen.page.reload()
    spread_over_the_screen(screen, "#hand button")
    posts = twice(screen, "#next-form button")
    screen.reach("turn")
    assert (posts, len(screen.tiles())) == (["next"], 7)


def test_show_my_tiles_twice_plays_no_tile(visit, twice):
    screen = stage(visit(TABLET).start("shared"), position(*HANDS))
    spread_over_the_screen(screen, "#hand button")
    posts = twice(screen, "#reveal-form button")
    screen.reach("turn")
    assert (posts, screen.tiles("#line")) == (["reveal"], [])


def test_a_tile_twice_at_instant_pace_plays_one_tile(visit, twice):
    screen = stage(visit().start(), position(*HANDS))
    spread_over_the_screen(screen, '[data-laid="2"] #hand button')
    posts = twice(screen, '[value="3-3"]')
    screen.page.wait_for_selector('[data-laid="2"][data-state="turn"]')
    assert (posts, len(screen.tiles())) == (["act"], 6)


def test_a_tile_twice_does_not_uncover_the_next_persons_hand(shown, twice):
    shown.page.reload()
    shown.page.dispatch_event("#reveal-form button", "click")
    spread_over_the_screen(shown, '[data-laid="1"] #reveal-form button')
    posts = twice(shown, '[value="6-6"]')
    shown.reach("covered")
    assert posts == ["act"]


def test_the_last_tile_twice_leaves_the_result_on_show(visit, twice):
    rules = Rules(target=500)
    last = find(rules, lambda now: len(now.hands[0]) == 1 == len(now.board.choices(*now.hands[0])))
    screen = stage(visit().start(target=500), last)
    spread_over_the_screen(screen, "#next-form button")
    posts = twice(screen, "#hand button")
    screen.reach("round-over")
    assert posts == ["act"]


def test_undo_twice_takes_back_one_tile(visit, twice):
    screen = stage(visit().start(), find(Rules(), lambda now: len(now.board.laid) == 6))
    seen, posts = screen.version, twice(screen, "#undo-form button")
    screen.await_change(seen)
    assert posts == ["undo"]


def test_play_the_computer_twice_makes_one_game(visit, twice):
    screen = visit()
    screen.page.goto("/")
    posts = twice(screen, "button.lead")
    screen.reach("turn", "waiting")
    screen.page.goto("/")
    expect(screen.page.locator(".resume li")).to_have_count(1)
    assert posts == ["games"]


def test_a_home_page_that_back_restores_starts_another_game(visit):
    page = visit().page
    page.goto("/")
    token = page.locator("[name=form_token]").first
    spent = token.input_value()
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert token.input_value() not in ("", spent)


def test_yes_that_is_me_twice_links_the_browser(visit, twice):
    ann, new = visit().start(name="Ann"), visit()
    ann.page.goto("/continue/")
    ann.tap("text=Show my link")
    new.page.goto(ann.page.inner_text("#link"))
    posts = twice(new, "text=Yes, that is me")
    expect(new.page.locator(".note")).to_contain_text("now the same player")
    expect(new.page.locator(".past-game:not([open])")).to_have_count(1)
    assert len(posts) == 1


def test_a_seats_x_twice_removes_one_person(visit, twice):
    ann, cy = visit().start("online", name="Ann"), visit()
    visit().sit(ann.code, "Bo")
    cy.page.goto(f"/g/{ann.code}/")
    cy.page.fill("#name", "Cy")
    cy.tap("#join-form button")
    expect(ann.page.locator("#players")).to_contain_text("Waiting for a seat: Cy")
    posts = twice(ann, "[aria-label='Remove Bo']")
    expect(ann.page.locator("#place1")).to_contain_text("Cy")
    assert posts == ["remove"]


def test_a_seats_up_arrow_twice_moves_it_once(visit, twice):
    ann = visit().start("online", name="Ann")
    posts = twice(ann, "#move-up-form1 button")
    expect(ann.page.locator("#place1")).to_contain_text("Ann")
    assert posts == ["move-up"]


def test_rematch_twice_stops_in_the_lobby(visit, twice):
    ann = visit().start("online", name="Ann", target="single")
    ann.change("#start-form button")
    stage(ann, last_play(Rules(target=None))).play_round()
    ann.page.reload()
    spread_over_the_screen(ann, "#start-form button")
    posts = twice(ann, "text=Rematch")
    ann.reach("lobby")
    assert posts == ["next"]


def test_give_up_in_the_menu_twice_still_asks_first(visit, twice):
    screen = visit().start()
    spread_over_the_screen(screen, "#sheet .danger")
    screen.page.evaluate("document.getElementById('open-menu').parentElement.open = true")
    posts = twice(screen, "#menu >> text=Give up")
    expect(screen.page.locator("#sheet[open]")).to_contain_text("counts as a loss")
    assert posts == []


def test_a_switch_tapped_twice_is_thrown_once(visit):
    screen = visit(TABLET).start(variant="train", rounds=1)
    switches = {"#turn-tiles": "[aria-pressed=true]", "#mute": "[aria-pressed=true]"}
    for switch, thrown in {**switches, "#open-menu": ":is([open] > *)"}.items():
        x, y = middle_of(screen.page, switch)
        with stopped_clock(screen.page):
            screen.page.touchscreen.tap(x, y)
            screen.page.touchscreen.tap(x + 3, y)
        expect(screen.page.locator(switch + thrown)).to_be_attached()


def test_a_link_twice_does_not_press_what_the_next_page_has_there(visit):
    screen = visit().start()
    page = screen.page
    page.goto("/you/")
    posts, spot = posts_of(page), middle_of(page, "text=Forget me")
    with stopped_clock(page):
        with page.expect_navigation():
            page.touchscreen.tap(*spot)
        spread_over_the_screen(screen, "button.danger")
        page.touchscreen.tap(*spot)
    with page.expect_navigation():
        screen.tap("text=Yes, forget me")
    assert posts == ["forget"]
    expect(page.locator(".note")).to_contain_text("forgotten")


def test_enter_twice_on_a_tile_with_two_places_does_not_choose_one(visit):
    screen = stage(visit().start(), find(Rules(), has_a_real_choice))
    page, posts, seen = screen.page, posts_of(screen.page), screen.version
    with stopped_clock(page):
        page.press(".pick summary", "Enter")
        expect(page.locator(".pick[open] button:focus")).to_be_attached()
        page.keyboard.press("Enter")
        page.keyboard.press("ArrowRight")
        chosen = page.get_attribute(".pick[open] button:focus", "value")
        with page.expect_request("**/act/") as sent:
            page.keyboard.press("Enter")
    screen.await_change(seen)
    assert posts == ["act"]
    assert sent.value.post_data_json["action"] == chosen


def test_enter_on_a_tile_and_on_its_end_300_ms_later_plays_it(visit):
    screen = stage(visit().start(), find(Rules(), has_a_real_choice))
    page, seen = screen.page, screen.version
    with stopped_clock(page) as clock:
        page.press(".pick summary", "Enter")
        expect(page.locator(".pick[open] button:focus")).to_be_attached()
        clock.run_for(300)
        page.keyboard.press("Enter")
        screen.await_change(seen)


def test_enter_plays_the_next_turn_and_undo_takes_back_each_as_fast_as_they_are_seen(visit):
    screen = stage(visit().start(), position(*HANDS))
    page, posts = screen.page, posts_of(screen.page)
    page.focus('[value="3-3"]')
    with stopped_clock(page) as clock:
        for laid in (2, 4):
            page.keyboard.press("Enter")
            page.wait_for_selector(f'[data-laid="{laid}"][data-state="turn"]')
            page.focus("#hand button.held, #draw")
            clock.run_for(300)
        spot = middle_of(page, "#undo-form button")
        for laid in (2, 0):
            page.touchscreen.tap(*spot)
            page.wait_for_selector(f'[data-laid="{laid}"]')
            clock.run_for(500)
    assert posts == ["act", "act", "undo", "undo"]


def test_a_slow_second_tap_on_a_tile_does_not_uncover_the_next_persons_hand(shown):
    page, spot = shown.page, middle_of(shown.page, '[value="6-6"]')
    spread_over_the_screen(shown, "#reveal-form button")
    posts = posts_of(page)
    with stopped_clock(page) as clock:
        page.touchscreen.tap(*spot)
        shown.reach("covered")
        clock.run_for(600)
        page.touchscreen.tap(*spot)
        assert (shown.state, posts) == ("covered", ["act"])
        clock.run_for(400)
        page.touchscreen.tap(*spot)
        shown.reach("turn")


def test_without_a_script_a_shared_screen_takes_no_tap_as_it_arrives(visit):
    page = visit(TABLET, java_script_enabled=False).start("shared").page
    for control in ("#reveal-form button", "#hand"):
        expect(page.locator(control)).to_have_css("animation-name", "arriving")
        page.tap("#reveal-form button" if "reveal" in control else "#hand button")
    expect(page.locator("#table")).to_have_attribute("data-laid", "1")


def test_an_impatient_tap_does_not_press_what_a_slow_answer_has_just_put_there(visit):
    screen, held = stage(visit(TABLET).start("shared"), position(*HANDS)), []
    page, posts = screen.page, posts_of(screen.page)
    spot = middle_of(page, "#reveal-form button")
    spread_over_the_screen(screen, "#hand button")
    page.route("**/reveal/", lambda route: held.append(route))
    with stopped_clock(page) as clock:
        page.touchscreen.tap(*spot)
        wait_for(lambda: screen.state and held)
        clock.run_for(1000)
        held[0].continue_()
        screen.reach("turn")
        clock.run_for(100)
        page.touchscreen.tap(*spot)
        assert len(screen.tiles()) == 7
        clock.run_for(200)
        page.touchscreen.tap(*spot)
        screen.reach("covered")
    assert posts == ["reveal", "act"]


def test_a_double_click_selects_a_word_in_a_field_or_a_dialog(visit):
    screen = visit(DESKTOP).start("online", name="Ann")
    screen.change("#start-form button")
    screen.tap("#open-menu")
    screen.tap("#menu >> text=Invite friends")
    for words in ("#room-code-again", "#link-again"):
        screen.page.dblclick(words, position={"x": 20, "y": 15})
        assert screen.page.evaluate("getSelection().toString()").isalnum()


def test_a_tap_elsewhere_is_instant(shown):
    page, spot = shown.page, middle_of(shown.page, '[value="6-6"]')
    with stopped_clock(page):
        page.touchscreen.tap(*spot)
        shown.reach("covered")
        shown.change("#undo-form button")
    expect(page.locator(".cover")).to_contain_text("Pass the device to Ann")


def test_a_fresh_draw_is_instant(visit):
    def must_draw_twice(now):
        return now.legal == ("draw",) and now.apply(now.legal[0]).legal == ("draw",)

    screen = stage(visit().start(), find(Rules(), must_draw_twice))
    held, spot = len(screen.tiles()), middle_of(screen.page, "#draw")
    with stopped_clock(screen.page):
        for drawn in (1, 2):
            screen.page.touchscreen.tap(*spot)
            expect(screen.page.locator("#hand .held")).to_have_count(held + drawn)


def test_a_replays_steps_are_instant(visit):
    screen = stage(visit().start(target="single"), last_play(Rules(target=None)))
    screen.play_round()
    page = screen.page
    page.goto(f"/g/{screen.code}/replay/?round=1&move=0")
    spot = middle_of(page, "#next")
    with stopped_clock(page):
        for _ in range(3):
            page.touchscreen.tap(*spot)
        for _ in range(2):
            page.press("#next", "Enter")
        expect(page.locator("#replay")).to_have_attribute("data-move", "5")


def test_a_tile_tapped_while_a_hint_loads_is_played(visit):
    screen, held = stage(visit().start(), position(*HANDS)), []
    page = screen.page
    page.route("**/hint/", lambda route: held.append(route))
    screen.tap("#hint-form button")
    wait_for(lambda: screen.state and held)
    screen.tap('[value="3-3"]')
    page.wait_for_selector('[data-laid="2"][data-state="turn"]')
    with page.expect_event("requestfinished"):
        held[0].continue_()
    expect(page.locator("#hint-form.htmx-request")).to_have_count(0)
    assert page.inner_text("#toast") == ""
    screen.errors.clear()  # The browser logs the late hint's 409.


def test_the_score_sheet_says_so_when_it_cannot_be_fetched(visit):
    screen = visit().start()
    screen.page.route("**/scores/", lambda route: route.abort(), times=1)
    for place, words in [("#toast", "did not get through"), ("#sheet[open]", "Total")]:
        screen.tap("#open-menu")
        screen.tap("#menu >> text=Score sheet")
        expect(screen.page.locator(place)).to_contain_text(words)
    screen.errors.clear()
