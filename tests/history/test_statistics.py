"""The statistics, against a count that knows nothing but the downloaded records."""

import re
from collections import defaultdict
from random import Random

from django.utils import translation

from games import snapshots
from games.engine import Play, replay
from games.history.statistics import statistics_of
from games.models import Category, Game, Seat
from games.services import due, play, rooms
from tests.history.playing import go_on, play_game, play_round
from tests.markup import texts
from tests.tables import against_bots, on_one_device, online


def with_an_undo(person):
    code = against_bots(person, "easy", target=25)
    while True:
        snapshot = snapshots.load(code)
        if snapshot.seat_to_act.computer_plays:
            due.carry_out(code, snapshot.room.version)
            continue
        action = snapshot.position.legal[0]
        version = person.act(code, str(action)).room.version
        if isinstance(action, Play):
            play.undo(code, person.id, version)
            return code


def simulate(ann, bo, cy):
    random = Random(3)
    play_game(with_an_undo(ann), random)
    for variant, level in [("block", "easy"), ("fives", "medium"), ("triangles", "easy")]:
        play_game(against_bots(ann, level, variant=variant, target=None), random)
    rematched = online(ann, bo, target=25, variant="block")
    for _ in range(2):
        play_game(rematched, random)
        go_on(rematched)
        rooms.start(rematched, ann.id)
    play_game(online(bo, ann, cy, players=4, teams=True, target=50), random)
    for quitter in (ann, bo):
        code = online(ann, bo, variant="block", target=50)
        play_round(code, random)
        go_on(code)
        rooms.give_up(code, quitter.id)
        play_game(code, random)
    rooms.give_up(against_bots(ann, "hard"), ann.id)


def downloads(person):
    games = Game.objects.order_by("pk").values_list("room__code", "number")
    return [person.get(code, f"{number}/record.json").json() for code, number in games]


def part_in(record, name):
    """The named person's seat, whether they won, and the rounds that they sat out to the end."""
    changes = [change for change in record["seat_changes"] if change["name"] == name]
    if not changes or (record["status"] == "playing" and changes[-1]["kind"] != "gave-up"):
        return None
    seat, match = changes[0]["seat"], replay(record)
    summary, side = match.summary(), match.rules.side_of(seat)
    rounds = [(each["winner"] in side, each["points"][seat]) for each in summary["rounds"]]
    if changes[-1]["kind"] == "gave-up":
        return side, False, rounds[: changes[-1]["round"] - 1]
    return side, seat in (summary["winners"] or record["winners"]), rounds


def count(records, name):
    groups, rivals = defaultdict(list), defaultdict(lambda: [0, 0, 0])
    for record in records:
        if part := part_in(record, name):
            side, won, rounds = part
            starters = record["seat_changes"][: len(record["players"])]
            opponents = [each for each in starters if each["seat"] not in side]
            levels = {each["level"] for each in opponents}
            for group in {"all", record["rules"]["variant"], *(() if None in levels else levels)}:
                groups[group].append((won, rounds))
            for rival in (each["name"] for each in opponents if not each["level"]):
                for column, more in enumerate((1, won, part_in(record, rival)[1])):
                    rivals[rival][column] += more
    return {group: figures(games) for group, games in groups.items()}, rivals


def figures(games):
    form = "".join("W" if won else "-" for won, _ in games)
    rounds = [each for _, some in games for each in some]
    points = [points for _, points in rounds]
    return {
        "games": len(games),
        "won": form.count("W"),
        "streak": len(form) - len(form.rstrip("W")),
        "best_streak": max(map(len, form.split("-"))),
        "rounds": len(rounds),
        "rounds_won": sum(won for won, _ in rounds),
        "points_a_round": sum(points) / len(points) if points else 0,
        "best_round": max(points, default=0),
    }


def shown(person, assisted):
    found = statistics_of(person.id, Category.of(assisted, practice=False))
    breakdown = {"all": found.overall, **found.by_variant, **found.by_level}
    return (
        {
            group: {name: getattr(tally, name) for name in figures([])}
            for group, tally in breakdown.items()
            if tally.games
        },
        {rival.name: [rival.games, rival.my_wins, rival.their_wins] for rival in found.rivals},
    )


def test_statistics_agree_with_a_count_made_from_the_records(ann, bo, cy):
    simulate(ann, bo, cy)
    records = downloads(ann)
    for person in (ann, bo, cy):
        for assisted in (False, True):
            kind = [record for record in records if record["assisted"] == assisted]
            assert shown(person, assisted) == count(kind, person.name)
    overall = shown(ann, False)[0]["all"]
    assert (overall["games"], shown(ann, True)[0]["all"]["games"]) == (9, 1)
    assert 0 < overall["won"] < 9
    page = ann.client.get("/history/statistics/?unassisted=1").text
    assert f"{overall['won']} <small>of 9</small>" in page
    assert f"{overall['points_a_round']:.1f}" in texts(page, "dd")


def test_people_who_share_a_device_are_counted_by_name_and_not_as_its_owner(ann):
    room = play_game(on_one_device(ann, "Gran", "Kit", target=25, variant="block")).room
    found = statistics_of(ann.id)
    assert found.overall.games == 0
    assert {(each.name, each.games, each.won) for each in found.sharers} == {
        (seat.name, 1, seat.won) for seat in room.seats
    }
    assert '<bdi translate="no">Gran</bdi>' in ann.client.get("/history/statistics/").text


def test_whoever_gave_up_on_a_shared_device_does_not_get_the_computers_win(ann):
    code = on_one_device(ann, "Gran", "Kit", "Lou", target=25, variant="block")
    rooms.give_up(code, ann.id, 1)
    room = play_game(code).room
    Seat.objects.filter(game=room.game_id).update(won=True)
    found = {each.name: (each.games, each.won) for each in statistics_of(ann.id).sharers}
    assert found == {"Gran": (1, 1), "Kit": (1, 0), "Lou": (1, 1)}


def test_the_page_lists_ten_people_and_then_everyone(ann):
    for game in range(3):
        names = [f"Guest {game}{seat}" for seat in range(4)]
        play_game(on_one_device(ann, *names, target=None, variant="block"))
    page = ann.client.get("/history/statistics/").text
    assert (page.count("Guest "), "?everyone=1" in page) == (10, True)
    page = ann.client.get("/history/statistics/?everyone=1").text
    assert (page.count("Guest "), "?everyone=1" in page) == (12, False)


def test_charts_keep_their_decimal_points_in_spanish(ann):
    play_game(against_bots(ann, variant="block", target=25))
    for url in ("/history/", "/history/statistics/"):
        with translation.override("en"):  # The request leaves its language active.
            page = ann.client.get(url, headers={"Accept-Language": "es"}).text
        assert re.search(r'"\d+\.\d%"', page)
        assert not re.search(r'"\d+,\d+%"', page)
