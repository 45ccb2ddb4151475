"""Every screen and state of the site, in groups that each start afresh, for checks and pictures.

Nothing here finds a control by its words, so that the tour runs in any language.
"""

from urllib.parse import urlsplit

from games.engine import STYLES, Play, Reason, Rules, Stop, Stuck
from tests.browser import days, learning, nights, pads
from tests.browser.staging import (
    add_daily_past,
    amend,
    ends_with,
    find,
    has_a_real_choice,
    stage,
    with_mistakes,
)

NAMES = ("Ann", "Bo", "Cy", "Di")
LONG_NAMES = (
    "María Guadalupe Williams",
    "Wolfeschlegelsteinhausen",
    "Maximiliano de Sotomayor",
    "Wilhelmina Wollstonecraf",
)
PARTNERS = Rules(4, teams=True)
STILL_WAITING = {"waiting": True, "percent": 40}
SIX_FOR_POINTS = Rules(6, "triangle-points", target=200)
TRAIN_FIELDS = {"variant": "train", "rounds": 4, "chain": "on"}
TRAINS = Rules(8, "train", rounds=4, chain=True)


def tour(visit, groups=(), names=LONG_NAMES):
    """Yields each state's name, and the screen that shows it. `visit` opens a new browser."""
    for group in groups or GROUPS:
        yield from GROUPS[group](visit, names)


def last_play(rules):
    """A round in which seat 0 is about to go out."""
    return find(rules, lambda n: len(n.hands[0]) == 1 and n.legal[0] not in ("draw", "pass"))


def _seated(names):
    return {f"name_{seat}": name for seat, name in enumerate(names)}


def _open(screen, dialog):
    """From the menu, on a table with nothing else open."""
    screen.page.reload()
    screen.tap("#open-menu")
    screen.tap(f"#menu a[href$='/{dialog}/']")
    screen.page.wait_for_selector("#sheet[open]")
    return screen


def _pages(screen, paths):
    for name, path in paths.items():
        screen.page.goto(path)
        if path == "/learn/" or path.startswith(("/rules/", "/settings/", "/you/")):
            screen.page.locator("details").evaluate_all("all => all.forEach(d => d.open = true)")
        yield name, screen


def _home(visit, names):
    ann = visit()
    yield from _pages(
        ann,
        {
            "first-visit": "/",
            "styles": "/?game=partners",
            "club": "/club/",
            "options": "/?new=bots",
            "room-options": "/?new=online",
            "settings": "/settings/",
        },
    )
    ann.start("shared", style="jamaica", **_seated(names))
    yield from _pages(ann, {"seats": "/?new=shared"})
    ann.tap("#house-rules summary")
    ann.tap("#option-bonuses-dominican")
    ann.tap(".onward .primary")
    ann.page.wait_for_selector(".errorlist")
    ann.errors[:] = [error for error in ann.errors if "422" not in error]
    yield "impossible-mix", ann
    ann.start("online", name=names[0])
    ann.start(style="dominican", lead="rotate", **_seated(names))
    yield "table-rules", _open(ann, "rules")
    yield from _pages(ann, {"home": "/"})


def _table(visit, names):
    ann = visit()
    late = find(
        Rules(3), lambda n: len(n.board.laid) > 13 and len(n.hands[0]) > 4 and has_a_real_choice(n)
    )
    yield "draw", stage(ann.start(players=3, **_seated(names)), late)
    ann.change("#hint-form button")
    yield "hint", ann
    ann.tap("#open-menu")
    yield "menu", ann
    yield "log", _open(ann, "log")
    ann.prefer(counter="on")
    ann.page.reload()
    ann.tap("#open-counter")
    yield "counter", ann
    stuck = find(Rules(), lambda n: len(n.hands[0]) > 10 and n.legal == ("draw",))
    yield "must-draw", stage(ann.start(**_seated(names)), stuck)
    stuck = find(Rules(4, "block"), lambda n: n.legal == ("pass",))
    yield "must-pass", stage(ann.start(variant="block", players=4, **_seated(names)), stuck)


def _variants(visit, names):
    ann = visit()
    for variant, rules, laid in [
        ("fives", Rules(4, "fives", teams=True), 12),
        ("triangles", Rules(2, "triangles"), 15),
    ]:
        now = find(rules, lambda n, laid=laid: len(n.board.laid) > laid and has_a_real_choice(n))
        options = {"variant": variant, "players": rules.players, "teams": rules.teams}
        stage(ann.start(**options, **_seated(names)), now)
        ann.tap(".pick summary")
        yield variant, ann
        yield f"covered-{variant}", stage(ann.start("shared", **options, **_seated(names)), now)
    ann.start("shared", **_seated(names))
    yield "covered", stage(ann, find(Rules(), lambda now: len(now.board.laid) > 5))


def _pegging(visit, names):
    ann, seated = visit(), _seated(names)
    for name, teams, scores in [
        ("pegging-partners", True, (48, 47) * 2),
        ("pegging-four", False, (54, 50, 52, 30)),
    ]:
        now = find(Rules(4, "fives-threes", teams=teams), _may_go_over, scores=scores)
        yield name, stage(ann.start(variant="fives-threes", players=4, teams=teams, **seated), now)


def _may_go_over(now):
    """Late in a round, just after a big score."""
    if len(now.board.laid) < 9 or not any(item.points > 5 for item in now.events[-1].scored):
        return False
    scored = (now.apply(action).events[-1].scored for action in now.legal)
    return any(item.reason == Reason.OVER for items in scored for item in items)


def _endings(visit, names):
    ann = visit()
    stage(ann.start(players=4, **_seated(names)), last_play(Rules(4))).play_round()
    yield "round-over", ann
    yield "scores", _open(ann, "scores")
    ann.page.reload()
    ann.change("#next-form button")
    yield "last-result", _open(ann, "result")
    stage(ann.start(players=4, teams=True, **_seated(names)), last_play(PARTNERS)).play_round()
    yield "partners-result", ann
    ann.start(target="single", **_seated(names))
    stage(ann, last_play(Rules(target=None))).play_round()
    yield "game-over", ann
    stage(ann.start(players=4, **_seated(names)), last_play(Rules(4))).play_round()
    ann.change("#next-form button")
    _open(ann, "giving-up").tap("#sheet .danger")
    ann.reach("game-over")
    yield "given-up", ann


def _house_rules(visit, names):
    ann, seated = visit(), _seated(names)
    ann.start(style="dominican", **seated)
    stage(ann, find(STYLES["dominican"], ends_with(Reason.CAPICUA))).play_round()
    yield "capicua", ann
    yield "bonus-scores", _open(ann, "scores")
    ann.start(style="dominican", **seated)
    stage(ann, find(STYLES["dominican"], _goes_out_after_a_salida)).play_round()
    yield "salida", ann
    ann.start(style="cuba", **seated)
    yield "cuba", stage(ann, find(STYLES["cuba"], lambda now: len(now.board.laid) > 30))
    ann.start(style="cut-throat", **seated)
    stage(ann, find(STYLES["cut-throat"], ends_with(Reason.MARK))).play_round()
    yield "six-love", ann
    ann.start(variant="triangle-points", players=6, target=200, **_seated((names * 2)[:6]))
    late = find(
        SIX_FOR_POINTS,
        lambda n: len(n.board.laid) > 14 and min(n.scores) < 0 and has_a_real_choice(n),
    )
    stage(ann, late).tap(".pick summary")
    yield "six-for-points", ann
    yield "drew-and-bridged", stage(ann, find(SIX_FOR_POINTS, _drew_and_bridged))
    stage(ann, find(SIX_FOR_POINTS, ends_with(Reason.OUT))).play_round()
    yield "six-result", ann
    yield from _pages(ann, {"style-rules": "/rules/?variant=dominican"})


def _goes_out_after_a_salida(now):
    return ends_with(Reason.HANDS)(now) and Reason.SALIDA in [item.reason for item in now.scored]


def _drew_and_bridged(now):
    reasons = [item.reason for event in now.events[-2:] for item in event.scored]
    return reasons == [Reason.DRAW, Reason.TILE, Reason.BRIDGE] and now.events[-2].seat == 5


def _trains(visit, names):
    ann, seated = visit(), _seated(names * 2)
    ann.start(**TRAIN_FIELDS, players=8, **seated)
    stage(ann, find(TRAINS, has_a_choice_of_trains)).tap(".pick summary")
    yield "eight-trains", ann
    stuck = find(TRAINS, lambda n: n.board.to_cover and n.legal == (Stuck.DRAW,))
    yield "open-double", stage(ann, stuck)
    stage(ann, last_play(TRAINS)).play_round()
    yield "eight-result", ann
    yield from _pages(ann, {"trains-replay": f"/g/{ann.code}/replay/?round=1&move=60"})
    two = Rules(2, **TRAINS.options())
    ann.start("shared", **TRAIN_FIELDS, **_seated(names[:2]))
    opening = find(two, lambda n: Stop.DONE in n.legal and len(n.board.laid) > 3 and _tiles(n))
    yield "covered-trains", stage(ann, opening)
    ann.change("#reveal-form button")
    yield "opening-turn", ann


def _train_pages(visit, names):
    ann = visit()
    ann.start(**TRAIN_FIELDS, players=8, **_seated(names * 2))
    stage(ann, last_play(TRAINS)).play_round()
    yield "eight-scores", _open(ann, "scores")
    paths = {
        "train-saved": "/",
        "train-set-up": "/?new=shared&game=train",
        "train-rules": "/rules/?variant=train",
    }
    yield from _pages(ann, paths)
    ann.page.goto("/history/")
    ann.tap(".past-game summary")
    yield "eight-past-game", ann


def _chickenfoot(visit, names):
    ann, eight = visit(), Rules(8, "chickenfoot", rounds=4)
    ann.start(variant="chickenfoot", rounds=4, players=8, **_seated(names * 2))
    wide = find(eight, lambda n: len(n.board.oldest_tips) > 7 and has_a_real_choice(n))
    stage(ann, wide).tap(".pick summary")
    yield "open-numbers", ann
    stuck = find(eight, lambda n: len(n.board.laid) > 9 and n.board.foot and n.legal == ("draw",))
    yield "unfinished-foot", stage(ann, stuck)
    stage(ann, last_play(eight)).play_round()
    yield from _pages(ann, {"tree-replay": f"/g/{ann.code}/replay/?round=1&move=25"})


def has_a_choice_of_trains(now):
    return len(now.board.laid) > 30 and len(_tiles(now)) > len(set(_tiles(now)))


def _tiles(now):
    return [action.tile for action in now.legal if isinstance(action, Play)]


def _lobby(visit, names):
    ann, bo = visit(), visit()
    yield "lobby", ann.start("online", name=names[0], players=4, teams="on", timer=120)
    bo.page.goto(f"/g/{ann.code}/")
    yield "invited", bo
    yield "guest", bo.sit(ann.code, names[1])
    ann.page.wait_for_selector("form[action$='/remove/'] button")
    yield "host", ann
    seen = ann.version
    ann.page.select_option("#option-variant", "block")
    ann.await_change(seen)
    ann.tap("#house-rules summary")
    yield "lobby-house-rules", ann
    ann.tap("#option-hand-15")
    ann.page.wait_for_selector("#unsaved")
    ann.errors[:] = [error for error in ann.errors if "422" not in error]
    ann.tap("#start-form button")
    yield "lobby-refusal", ann
    with ann.page.expect_navigation():
        ann.tap("#unsaved a")
    ann.tap("form[action$='/remove/'] button")
    bo.page.wait_for_selector(".mishap")
    yield "removed", bo
    ann.change("form[action$='/let-back-in/'] button")
    ann.tap("#start-form button")
    bo.tap("#want-seat")
    yield "asking", bo
    bo.page.fill("#asker", names[1])
    bo.tap("#asking button")
    ann.page.wait_for_selector(".request")
    yield "watching", bo
    yield "asked", ann
    known = "UPDATE games_member SET declined = 1 WHERE room_id = {room} AND asks_for IS NOT NULL"
    yield "asked-again", amend(ann, known)
    ann.tap("#removing")
    ann.page.wait_for_selector("#sheet[open]")
    yield "removing", ann
    yield "promised", amend(bo, known.replace("declined", "promised"))
    sitting_out = "UPDATE games_seat SET stand_in = 1, sits_out = 1 WHERE game_id = {game}"
    yield "sitting-out", amend(ann, sitting_out + " AND level = ''")


def _drew_three_and_scored(now):
    """The seat on the right has just drawn three tiles or more, and made 15 or more."""
    if len(now.events) < 4 or any(event[:2] != (3, Stuck.DRAW) for event in now.events[-4:-1]):
        return False
    return sum(item.points for item in now.events[-1].scored) >= 15


def _friends(visit, names):
    ann = visit().start("online", name=names[0], variant="fives", players=4, timer=120)
    for name in names[1:]:
        visit().sit(ann.code, name)
    ann.page.reload()
    ann.change("#start-form button")
    stage(ann, find(Rules(4, "fives"), _drew_three_and_scored))
    yield "four-players", ann
    # Said in the future, so that it lasts for as long as it is looked at.
    said = "UPDATE games_member SET phrase = 'good-game', said_at = datetime('now', '+1 hour')"
    yield "phrase", amend(ann, said + " WHERE room_id = {room} AND name = ?", names[3])
    ann.tap("#say")
    yield "sayings", ann
    yield "invite", _open(ann, "invite")
    yield "giving-up", _open(ann, "giving-up")
    missed = 'UPDATE games_seat SET missed_turns = 1 WHERE game_id = {game} AND "index" = 0'
    yield "warning", amend(ann, missed)
    stage(ann, last_play(Rules(4, "fives"))).move()
    yield "friends-result", ann


def _played(screen, names):
    """A finished game of four."""
    screen.start(players=4, target=25, **_seated(names))
    out = find(
        Rules(4, target=25),
        lambda n: len(n.hands[0]) == 1 and n.apply(n.legal[0]).winners == (0,),
    )
    stage(screen, out).play_round()
    return screen.code


def _replay(visit, names):
    ann = visit()
    replay = f"/g/{_played(ann, names)}/replay/?round=1"
    yield from _pages(ann, {"replay-end": f"{replay}&move=999", "replay": f"{replay}&move=9"})
    ann.tap("[data-coach]")
    ann.page.wait_for_selector("#caption q")
    yield "replay-coach", ann


def _review(visit, names):
    ann = visit().start(target="single", **_seated(names))
    yield from _pages(ann, {"nothing-to-review": f"/g/{ann.code}/review/"})
    with_mistakes(ann, Rules(3, target=None), **_seated(names))
    # Its script would replace the page as soon as the review was done.
    ann.page.route("**/review/?*progress=1", lambda route: route.fulfill(json=STILL_WAITING))
    yield from _pages(ann, {"reviewing": f"/g/{ann.code}/review/"})
    ann.page.unroute_all()
    ann.tap(".every-choice summary")
    ann.tap(".answer summary")
    yield "review", ann
    ann.tap(".moment .primary")
    ann.page.wait_for_selector("button.option")
    yield "try-again", ann
    ann.tap("button.option")
    ann.page.wait_for_selector("#verdict")
    yield "tried", ann
    pages = {"accuracy": "/history/statistics/", "own-mistake": "/learn/mistakes/"}
    yield from _pages(ann, pages)
    learning.play_any(ann).page.goto("/learn/puzzles/")
    learning.play_any(ann)
    yield from _pages(ann, {"progress": "/learn/"})


def _history(visit, names):
    ann = visit()
    yield from _pages(ann, {"no-history": "/history/"})
    one_round = last_play(Rules(target=None))
    bo = visit().sit(ann.start("online", name=names[0], target="single").code, names[1])
    ann.page.reload()
    ann.change("#start-form button")
    stage(ann, one_round).play_round()
    bo.page.close()
    stage(ann.start("shared", target="single", **_seated(names)), one_round)
    ann.tap("#reveal-form button")
    ann.play_round()
    ann.start("shared", variant="fives", players=4, teams=True, **_seated(names))
    code = _played(ann, names)
    yield from _pages(
        ann,
        {
            "scores-page": f"/g/{code}/scores/",
            "log-page": f"/g/{code}/log/",
            "statistics": "/history/statistics/",
            "history": "/history/",
        },
    )
    ann.tap(".past-game summary")
    yield "past-game", ann
    ann.page.goto("/history/?variant=draw&mode=bots&result=won")
    ann.tap(".filtering summary")
    yield "filters", ann


def _help(visit, names):
    ann = visit().start(name=names[0])
    yield from _pages(
        ann,
        {
            "learn": "/learn/",
            "rules": "/rules/?variant=fives",
            "house-rules": "/rules/house/?variant=block",
            "triangles-rules": "/rules/?variant=triangle-points",
            "not-found": "/g/NOSUCH/",
        },
    )
    ann.errors[:] = [error for error in ann.errors if "404" not in error]


def _you(visit, names):
    ann, bo = visit().start(name=names[0]), visit().start(name=names[1])
    yield from _pages(ann, {"forget": "/forget/", "you": "/you/"})
    ann.page.goto(ann.page.get_attribute(".devices a", "href"))
    yield "unlink", ann
    link = _device_link(ann)
    yield "device-link", ann
    yield from _pages(bo, {"restore": "/you/restore/", "second-device": link})
    bo.tap("[name=make_key]")
    bo.page.wait_for_selector("#copy")
    yield "new-key", bo


def _daily(visit, names):
    ann, bo = visit(), visit()
    ann.prefer(pace="instant")
    yield from _pages(ann, {"daily": "/daily/"})
    ann.tap("#daily-form button")
    ann.play_round()
    yield "daily-over", ann
    code = ann.code
    yield from _pages(bo, {"daily-closed": f"/g/{code}/"})
    bo.errors[:] = [error for error in bo.errors if "403" not in error]
    add_daily_past(ann)
    yield from _pages(ann, {"daily-home": "/", "daily-result": "/daily/"})
    ann.tap(".earlier summary")
    yield "daily-earlier", ann
    ann.tap(".earlier li:nth-child(3) a")
    ann.page.wait_for_selector("#daily-form")
    yield "daily-past", ann


def _device_link(screen):
    screen.page.goto("/continue/")
    screen.tap("main form button")
    return screen.page.inner_text("#link")


def _linking(visit, names):
    """Two people have played today's deal, and one of them on a computer that a phone shares."""
    ann, computer, phone = visit().start(name=names[0]), visit(), visit()
    for screen in (ann, computer):
        screen.prefer(pace="instant")
        screen.page.goto("/daily/")
        # On a busy machine, a start comes back to this page until the deal has been chosen.
        starts = (nights.post(screen, "/daily/", {}) for _ in range(6))
        screen.page.goto(next(path for path in starts if path.startswith("/g/")))
        screen.play_round()
    phone.page.goto("/continue/")
    nights.post(phone, urlsplit(_device_link(computer)).path, {})
    yield from _pages(computer, {"shared-computer": _device_link(ann)})
    computer.tap("[name=games][value=bring]")
    computer.tap("main form .primary")
    computer.page.wait_for_url("**/history/")
    yield "practice-game", computer
    ann.start()
    ann.reach("turn")
    ann.change("#hint-form button")
    yield from _pages(ann, {"practice-statistics": "/history/statistics/?practice=1"})


def _overruled(visit, names):
    organiser, ann = visit(), visit()
    path = nights.open_night(organiser, title="Thursday league", rounds_of_games=1)
    nights.post(organiser, f"{path}add/", *({"name": name} for name in names[1:]))
    nights.join(ann, path, names[0])
    nights.post(organiser, f"{path}next/", {})
    ann.page.wait_for_url("**/g/*/")
    _open(ann, "giving-up").tap("#sheet .danger")
    ann.reach("game-over")
    for table in (1, 2):  # Until she is given the win, whichever seat she had.
        for scores in ({"score_0": 100, "score_1": 40}, {"score_0": 40, "score_1": 100}):
            if not ann.page.locator(".outcome.overruled").count():
                nights.post(organiser, f"{path}results/1/{table}/", scores)
                ann.page.goto("/history/")
    ann.tap(".past-game:has(.overruled) summary")
    yield "overruled-game", ann


GROUPS = {
    "home": _home,
    "table": _table,
    "variants": _variants,
    "pegging": _pegging,
    "endings": _endings,
    "house-rules": _house_rules,
    "trains": _trains,
    "train-pages": _train_pages,
    "chickenfoot": _chickenfoot,
    "lobby": _lobby,
    "friends": _friends,
    "days": days.tour,
    "replay": _replay,
    "review": _review,
    "learning": learning.tour,
    "history": _history,
    "help": _help,
    "you": _you,
    "daily": _daily,
    "linking": _linking,
    "overruled": _overruled,
    "pad": pads.tour,
    "night-before": nights.gathering,
    "night-during": nights.playing,
    "night-phones": nights.changing_phones,
    "night-crowd": nights.crowded,
    "night-real-tiles": nights.real_tiles,
}
