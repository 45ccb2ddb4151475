"""Every screen and state of the site, one after another, for checks and pictures."""

from games.engine import Rules
from tests.browser.staging import find, has_a_real_choice, stage


def last_play(rules):
    """A round in which seat 0 is about to go out."""
    return find(rules, lambda n: len(n.hands[0]) == 1 and n.legal[0] not in ("draw", "pass"))


def tour(visit):
    """Yields each state's name, and the screen that shows it."""
    ann, bo = visit(), visit()
    yield from _against_bots(ann)
    yield from _pass_and_play(ann)
    yield from _with_friends(ann, bo)
    yield from _second_device(ann, bo)
    for name, path in [
        ("home", "/"),
        ("options", "/?new=bots"),
        ("seats", "/?new=shared"),
        ("settings", "/settings/"),
        ("rules", "/rules/?variant=fives"),
        ("history", "/history/"),
        ("statistics", "/history/statistics/"),
        ("forget", "/forget/"),
        ("not-found", "/g/NOSUCH/"),
    ]:
        ann.page.goto(path)
        yield name, ann
    ann.errors[:] = [error for error in ann.errors if "404" not in error]


def _against_bots(ann):
    late = find(
        Rules(3), lambda n: len(n.board.laid) > 13 and len(n.hands[0]) > 4 and has_a_real_choice(n)
    )
    yield "draw", stage(ann.start(name="Ann", players=3), late)
    ann.change("#hint-form button")
    yield "hint", ann
    ann.tap("#open-menu")
    yield "menu", ann
    ann.tap("#menu a[href$='log/']")
    ann.page.wait_for_selector("#sheet[open]")
    yield "log", ann
    stuck = find(Rules(), lambda n: len(n.hands[0]) > 10 and n.legal == ("draw",))
    yield "must-draw", stage(ann.start(), stuck)
    for variant, rules, laid in [
        ("fives", Rules(4, "fives", teams=True), 12),
        ("triangles", Rules(2, "triangles"), 15),
    ]:
        now = find(rules, lambda n, laid=laid: len(n.board.laid) > laid and has_a_real_choice(n))
        stage(ann.start(variant=variant, players=rules.players, teams=rules.teams), now)
        ann.tap(".pick summary")
        yield variant, ann
    stage(ann.start(players=3), last_play(Rules(3))).play_round()
    yield "round-over", ann
    ann.tap("#open-menu")
    ann.tap("#menu a[href$='scores/']")
    ann.page.wait_for_selector("#sheet[open]")
    yield "scores", ann
    stage(ann.start(target="single"), last_play(Rules(target=None))).play_round()
    yield "game-over", ann
    ann.page.goto(f"/g/{ann.code}/replay/?round=1&move=9")
    yield "replay", ann


def _pass_and_play(ann):
    ann.start("shared", name_0="Ann", name_1="Bo")
    yield "covered", stage(ann, find(Rules(), lambda now: len(now.board.laid) > 5))


def _with_friends(ann, bo):
    yield "lobby", ann.start("online", name="Ann", players=4, teams="on", timer=120)
    bo.page.goto(f"/g/{ann.code}/")
    yield "invited", bo
    bo.sit(ann.code, "Bo")
    ann.tap("[aria-label='Remove Bo']")
    bo.page.wait_for_selector(".mishap")
    yield "removed", bo
    ann.tap("text=back in")
    ann.page.wait_for_selector("text=back in", state="detached")
    ann.tap("#start-form button")
    bo.tap("#want-seat")
    yield "asking", bo
    bo.page.fill("#asker", "Bo")
    bo.tap("#asking button")
    ann.page.wait_for_selector(".request")
    yield "watching", bo
    yield "asked", ann
    ann.page.goto(f"/g/{ann.code}/giving-up/")
    yield "giving-up", ann


def _second_device(ann, bo):
    ann.page.goto("/continue/")
    ann.tap("text=Show my link")
    link = ann.page.inner_text("#link")
    yield "device-link", ann
    bo.page.goto(link)
    yield "second-device", bo
