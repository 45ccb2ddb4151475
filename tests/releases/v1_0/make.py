"""Made this folder with release 1.0, in a few minutes. It needs PostgreSQL and its pg_dump.

    git clone . ../released && git -C ../released checkout d593bcb
    uv sync --frozen --directory ../released
    uv run python -m tests.releases.v1_0.make ../released

Run it from the commit that added this file, whose `pages.py` reads that release's pages.
Deals are random, so each run gives other games.
"""

import re
from itertools import cycle, product
from pathlib import Path

from tests.releases import pages
from tests.releases.making import make
from tests.releases.survey import download
from tests.releases.visitors import TO_ACT
from tests.servers import wait_for

# Each variant has its own host and guest, so that no list on the home page is cut short.
VARIANTS = {
    "draw": ("Ann", "Bo"),
    "block": ("Ángel", "=Cy <b>"),
    "fives": ("Dee", "美咲"),
    "triangles": ("Eli", "O'Neil"),
}
MODES = ("bots", "shared", "online")
STAGES = ("finished", "given-up", "stopped", "mid-round", "between-rounds", "rematch", "lobby")
SETUPS = (
    {"players": 2},
    {"players": 4, "teams": "on", "level": "easy"},
    {"players": 3, "reserve": 2},
    {"players": 4, "opening": "highest"},
    {"players": 2, "reserve": 2, "opening": "highest", "level": "easy"},
)


def play(club):
    every_variant_mode_and_stage(club)
    fives_ended_with_points_in_the_round(club)
    given_up_to_a_bot(club)
    help_and_hard(club)
    a_draw(club)
    seats_changing_hands(club)
    absences(club)
    people_without_seats(club)
    accounts(club)
    clocks_running(club)


def every_variant_mode_and_stage(club):
    setups, short = cycle(SETUPS), cycle([50, "single", 25])
    for variant, mode, stage in product(VARIANTS, MODES, STAGES):
        if stage == "lobby" and mode != "online":
            continue
        host, guest = VARIANTS[variant]
        target = next(short) if stage in ("finished", "rematch") else 500
        options = {"variant": variant, "target": target, **next(setups)}
        if mode == "shared":
            options |= {"name_0": host, "name_1": guest, "name_2": "Gran", "level_3": "easy"}
        party = club.open(mode, host, *[guest] * (mode == "online"), **options)
        _play_to(club, party, stage, mode, variant)
        club.keep(f"{variant} {mode} {stage}", stage, party)


def _play_to(club, party, stage, mode, variant):
    if stage in ("finished", "rematch"):
        _finish_game(party)
    elif stage != "lobby":
        party.reach_a_round()
        party.finish_round()
    if stage == "rematch":
        party.people[0].do(party.code, "next")
        party.move()
    # All Fives that ends with points in an open round has rooms of its own.
    elif stage == "mid-round" or (stage in ("given-up", "stopped") and variant != "fives"):
        _into_a_round(party, scoring=variant == "fives")
    if stage == "stopped":
        club.admin.act("end", party.code, confirmed=1)
    elif stage == "given-up":
        while party.people[1:]:
            party.people.pop().do(party.code, "give-up")
        seats = iter(range(4))
        while party.people[0].do(party.code, "give-up", seat=next(seats)).state != "game-over":
            assert mode == "shared"
    party.settled()


def fives_ended_with_points_in_the_round(club):
    for stage in ("given-up", "stopped"):
        party = club.open("bots", "Flo", variant="fives", players=3, target=500)
        _into_a_round(party, scoring=True)
        if stage == "stopped":
            club.admin.act("end", party.code, confirmed=1)
        else:
            club["Flo"].do(party.code, "give-up")
        club.keep(f"fives {stage} with points in the round", stage, party)


def given_up_to_a_bot(club):
    party = club.open("online", "Gus", "Hal", target=50)
    party.reach_a_round()
    party.people.pop().do(party.code, "give-up")
    _finish_game(party)
    club.keep("given up to a bot that played on", "finished", party, ["Gus", "Hal"])


def help_and_hard(club):
    for mode, variant in (("bots", "draw"), ("shared", "triangles")):
        party = club.open(mode, "Ida", variant=variant, name_1="Jo")
        _into_a_round(party)
        while len(club["Ida"].uncovered(party.code, party.settled()[1]).actions) < 2:
            party.move()
            party.reach_a_round()
        assert club["Ida"].do(party.code, "hint").facts()["hint"]
        club.keep(f"{mode} with a hint showing", "mid-round", party)

    party = club.open("bots", "Ida", variant="block", target=25)
    _into_a_round(party)
    club["Ida"].do(party.code, "undo")
    _finish_game(party)
    club.keep("a move undone", "finished", party)

    party = club.open("bots", "Ida", level="hard", target="single")
    _finish_game(party)
    club.keep("against Hard", "finished", party)


def a_draw(club):
    while True:
        party = club.open("bots", "Ida", variant="block", target="single", level="easy")
        party.finish_round()
        if not download(club["Ida"], party.code)["winners"]:
            return club.keep("drawn", "finished", party)
        club.admin.act("erase", party.code, confirmed=1)


def seats_changing_hands(club):
    party = club.open("online", "Gus", players=3, target=500)
    _into_a_round(party)
    _take_over(club, party, "Kit", seat=1)
    party.finish_round()
    _into_a_round(party)
    club.keep("a bot's seat taken over", "mid-round", party)

    party = club.open("online", "Gus", "Lou", variant="fives", players=4, teams="on", target=100)
    _into_a_round(party)
    party.people.pop()
    wait_for(lambda: club["Gus"].look(party.code).node.css("#seat1.away"))
    _take_over(club, party, "Kit", seat=1)
    _finish_game(party)
    club.keep("a person's seat taken over", "finished", party)


def _take_over(club, party, name, seat):
    club[name].do(party.code, "ask", name=name, seat=seat)
    request = party.people[0].look(party.code).node.css_first(".request [name=member]")
    party.people[0].do(party.code, "answer", member=request.attributes["value"], agree=1)
    party.people.append(club[name])


def absences(club):
    for label in ("a stand-in playing", "back after a stand-in"):
        party = club.open("online", "Gus", "Lou", target=100)
        party.reach_a_round()
        while party.settled()[0] is not club["Lou"]:
            party.move()
        party.people.pop()
        wait_for(lambda code=party.code: "/stand-in/" in club["Gus"].get(f"/g/{code}/"), 60)
        club["Gus"].do(party.code, "stand-in", seat=1)
        _into_a_round(party)
        if label == "a stand-in playing":
            club.keep(label, "mid-round", party, ["Gus", "Lou"])
        else:
            club["Lou"].do(party.code, "back")
            party.people.append(club["Lou"])
            _finish_game(party)
            club.keep(label, "finished", party)

    party = club.open("online", "Gus", timer=30, target="single")
    party.reach_a_round()
    line = party.settled()[1].tiles("#line")
    wait_for(lambda: club["Gus"].look(party.code).tiles("#line") != line, 90)
    _finish_game(party)
    club.keep("a turn timed out", "finished", party)

    party = club.open("online", "Gus", "Lou", target=500)
    party.reach_a_round()
    party.finish_round()
    club["Lou"].look(party.code)
    club["Gus"].do(party.code, "next")
    club["Lou"].look(party.code)  # If Gus were seen last, the room would go on without Lou.
    club.keep("one of two ready", "between-rounds", party, ["Lou"])


def people_without_seats(club):
    party = club.open("online", "Max", "Ned", timer=60)
    removal = club["Max"].look(party.code).node.css_first("[name=member]")
    club["Max"].do(party.code, "remove", member=removal.attributes["value"])
    for name in ("Kit", "Lou"):
        club[name].do(party.code, "join", name=name)
    party.people[1] = club["Kit"]
    club.keep("a lobby with one removed and one waiting", "lobby", party, ["Max", "Kit", "Lou"])

    party = club.open("online", "Max", players=3, target=500)
    _into_a_round(party)
    club["Max"].do(party.code, "say", phrase=_a_phrase(club["Max"].get(f"/g/{party.code}/")))
    club["Ned"].do(party.code, "ask", name="Ned", seat=2)
    club.keep("a watcher asking for a seat", "mid-round", party, ["Max", "Ned"])

    party = club.open("online", "Max", "Ned")
    club.admin.act("end", party.code, confirmed=1)
    club.keep("a lobby stopped", "stopped", party)


def _a_phrase(html):
    return re.search(r'name="phrase" value="([^"]+)"', html)[1]


def accounts(club):
    finished = club.open("online", "Max", "Forgotten", target=25)
    _finish_game(finished)
    live = club.open("online", "Max", "Forgotten", variant="block", target=500)
    live.reach_a_round()
    live.finish_round()
    _into_a_round(live)
    cookies = dict(club["Forgotten"].cookies)
    club["Forgotten"].post("/forget/")
    club["Forgotten"].cookies = cookies
    for party in (finished, live):
        party.people.pop()
    _into_a_round(live)
    club.keep("finished with a forgotten player", "finished", finished)
    club.keep("left by a forgotten player", "mid-round", live)

    party = club.open("online", "Max", "Rude", target="single")
    _finish_game(party)
    club.admin.act("blank", party.code, confirmed=1, name="Rude")
    club.keep("a name blanked", "finished", party)

    party = club.open("bots", "Ida's phone", target=500)
    party.finish_round()
    _into_a_round(party)
    offer = club["Ida"].post("/continue/", expected=200).text
    club["Ida's phone"].post(re.search(r"/continue/[\w-]+/", offer)[0])
    club.keep("begun on a device that was then linked", "mid-round", party, ["Ida", "Ida's phone"])
    club["Max"].post("/continue/", expected=200)
    club["Ida"].post("/settings/", felt="wine", tiles="ebony", order="pips", sound="off")


def clocks_running(club):
    party = club.open("online", "Pat", "Quin", timer=120, target=500)
    _into_a_round(party)
    club.keep("a turn timer running", "mid-round", party)

    # Last of all, so that the server dies while the bot pauses.
    party = club.open("bots", "Pat", variant="block", pace="normal")
    party.move()
    club.keep("a bot about to move", "mid-round", party, [])


def _into_a_round(party, scoring=False):
    """Stop at a person's turn, some tiles in; with `scoring`, once the round has given points."""
    while True:
        party.reach_a_round()
        party.move()
        person, table = party.settled()
        if table.state in TO_ACT and len(table.tiles("#line")) > 3:
            sheet = pages.score_sheet(person.get(f"/g/{party.code}/scores/"))
            if not scoring or any(sheet["rounds"][-1]):
                return


def _finish_game(party):
    while party.state != "game-over":
        party.reach_a_round()
        party.finish_round()


if __name__ == "__main__":
    make(Path(__file__).parent, play)
