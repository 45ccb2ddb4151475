import pytest
from playwright.sync_api import expect

from games.engine import Play, Rules
from games.engine.boards.tree import number_joined
from tests.browser.screens import CHOICE, PHONE
from tests.browser.staging import find, has_a_real_choice, stage
from tests.render.boards.bench import boxes, middle, within

pytestmark = pytest.mark.slow

FOUR = Rules(4, "chickenfoot", rounds=1)
LIT = ".open-numbers .takes"


def table(visit, now, **options):
    screen = visit(PHONE, **options)
    return stage(screen.start(variant="chickenfoot", players=now.rules.players, rounds=1), now)


def with_a_choice():
    """A large tree, a tile that fits two of its numbers, and that tile's plays."""
    now = find(FOUR, lambda n: len(n.board.laid) > 20 and has_a_real_choice(n))
    tile = next(tile for tile in now.hands[0] if len(now.board.choices(tile)) > 1)
    return now, tile, now.board.choices(tile)


def test_a_round_for_eight_is_played_on_a_phone_with_no_zooming(visit):
    dealt = find(Rules(8, "chickenfoot", rounds=1), lambda now: not now.events, first_seed=3)
    screen = table(visit, dealt)
    page, window = screen.page, {"left": 0, "top": 0, "right": PHONE[0], "bottom": PHONE[1]}

    def tap(selector):
        box = boxes(page, selector)[0]
        assert min(box["width"], box["height"]) >= 44
        assert within(box, window)
        screen.tap(selector)

    while screen.reach("turn", "game-over") == "turn":
        seen, is_picked = screen.version, page.locator(CHOICE).first.evaluate("c => !c.form")
        numbers = page.locator(".open-numbers b").all_inner_texts()
        assert screen.fits()
        assert len(numbers) == len(set(numbers))
        tap(CHOICE)
        if is_picked:
            expect(page.locator(LIT)).to_have_count(2)
            tap(LIT)
        screen.await_change(seen)
    assert page.locator(".podium li").count() == 8


@pytest.mark.parametrize("by", ["tap", "drag", "keyboard"])
def test_a_tile_goes_on_the_chosen_number_where_its_ghost_was(visit, by):
    now, tile, (_, play) = with_a_choice()
    screen = table(visit, now)
    page, held = screen.page, f"#pick-{tile} summary"
    token, ghost = (
        f'.open-numbers [data-number="{number_joined(play)}"]',
        f'.ghost[value="{play}"]',
    )
    screen.tap(token)
    expect(page.locator("#toast")).to_have_text("Tap one of your tiles first.")
    screen.tap(held)
    shown = page.locator(f"{ghost} g").get_attribute("transform").replace(" rotate(0)", "")
    with page.expect_request("**/act/") as sent:
        if by == "tap":
            screen.tap(token)
        elif by == "keyboard":
            page.locator(ghost).press("Enter")
        else:
            page.hover(held)
            page.mouse.down()
            page.mouse.move(*middle(boxes(page, token)[0]), steps=4)
            page.mouse.up()
    assert sent.value.post_data_json["action"] == str(play)
    laid = page.locator(f'#line [data-tile="{tile}"]')
    expect(laid).to_have_attribute("transform", shown.replace(") ", ")"))


def test_a_tile_is_laid_without_javascript(visit):
    now, tile, (_, play) = with_a_choice()
    scripted = table(visit, now)
    screen = visit(java_script_enabled=False, storage_state=scripted.context.storage_state())
    screen.page.goto(scripted.page.url)
    screen.tap(f"#pick-{tile} summary")
    with screen.page.expect_navigation():
        screen.tap(f'button[value="{play}"]')
    assert str(tile) in screen.tiles("#line")


def test_the_view_goes_to_an_unfinished_foot_and_comes_back(visit):
    def can_finish(now):
        foot, is_large = now.board.foot, len(now.board.laid) > 20
        return is_large and foot and foot.missing == 1 and isinstance(now.legal[0], Play)

    screen = visit().start("shared", variant="chickenfoot", players=4, rounds=1)
    stage(screen, find(FOUR, can_finish)).change("#reveal-form button")
    page, whole = screen.page, screen.page.get_by_role("button", name="Show all")
    [toe], [area] = boxes(page, ".toe"), boxes(page, ".stage")
    assert within(toe, area)
    assert min(toe["width"], toe["height"]) >= 24
    expect(whole).to_have_attribute("aria-disabled", "false")
    screen.move()
    expect(page.locator(".toe")).to_have_count(0)
    expect(whole).to_have_attribute("aria-disabled", "true")


def test_a_guest_gets_the_boards_files_when_the_host_changes_the_game(visit):
    ann = visit().start("online", name="Ann")
    bo, held = visit().sit(ann.code, "Bo"), []
    bo.page.evaluate("window.isSamePage = true")
    assert not bo.page.locator("[src*='boards/tree/'], [href*='boards/tree/']").count()
    bo.page.route("**/js/boards/tree/*", lambda route: held.append(route))
    ann.page.reload()
    seen = ann.version
    ann.page.select_option("#option-variant", "chickenfoot")
    ann.await_change(seen)
    ann.tap("#start-form button")
    expect(ann.page.locator(".stage.zoomable .foot")).to_be_visible()
    expect(bo.page.locator("#table[data-variant=chickenfoot]")).to_be_attached()
    assert bo.state == "lobby"
    held.pop().continue_()
    expect(bo.page.locator(".stage.zoomable .foot")).to_be_visible()
    assert bo.page.evaluate("window.isSamePage")
