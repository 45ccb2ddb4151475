"""Made this folder with release 1.1, in a few minutes. It needs PostgreSQL and libfaketime.

    git clone . ../released && git -C ../released checkout 2fd156e
    uv sync --frozen --directory ../released
    uv run python -m tests.releases.v1_1.make ../released

Run it from the commit that added this file, whose `pages.py` reads that release's pages.
Deals and pairings are random, so each run gives other games.
"""

import re
from datetime import UTC, datetime, time, timedelta
from pathlib import Path

from tests.releases import pages
from tests.releases.making import make
from tests.releases.visitors import TO_ACT, Party
from tests.servers import wait_for

# A date lasts 50 hours, from 10:00 UTC in the first time zone to its end in the last. The tests
# open a release 24 to 48 hours after it was made. So if it is made as a date begins, that date is
# never over, and in the last zone a streak that reaches the date before it always stands.
DAY = timedelta(days=1)
LAST_DATE_BEGINS = datetime.combine(datetime.now(UTC) - DAY, time(10, 0, 1), UTC)
FIRST_ZONE, LAST_ZONE = "Pacific/Kiritimati", "Etc/GMT+12"
DAYS = 4

MEMBERS = ("Ana", "Beto", "Caro", "Dani", "Eva", "Fito", "Gabi", "Hugo")


def play(club):
    daily_deals(club)
    seats = absent_people(club)
    styles(club)
    triangles_for_points(club)
    mexican_train(club)
    night_not_started(club)
    singles_night_over(club)
    pairs_night_in_play(club)
    changing_night_in_play(club)
    reviews(club)
    seats_of_the_absent(club, *seats)


def daily_deals(club):
    finishers = (["Uma"], ["Uma", "Val", "Wes", "Xan"], ["Uma", "Val", "Xan's phone"], ["Uma"])
    for day, names in enumerate(finishers, 1):
        club.restart_at(LAST_DATE_BEGINS - (DAYS - day) * DAY)
        for name in names:
            _daily_try(club, name, day, "finished").finish_game()
        if day == 3:
            party = _daily_try(club, "Wes", day, "given up")
            club["Wes"].do(party.code, "give-up", party.settled()[1])
    for name in ("Val", "Xan"):
        party = _daily_try(club, name, DAYS, "in play")
        party.move()
        assert party.state == "turn"
    _daily_try(club, "Xan's phone", DAYS, "finished, but begun second").finish_game()
    _link(club, "Xan", "Xan's phone")
    for name in ("Uma", "Wes"):
        _daily_try(club, name, 1, "practice").finish_game()
    for browser in club.browsers.values():
        browser.cookies["dominoes_time_zone"] = LAST_ZONE


def _daily_try(club, name, day, outcome):
    date = str(LAST_DATE_BEGINS.date() + (1 - DAYS + day) * DAY)
    browser = club[name]
    browser.cookies["dominoes_time_zone"] = FIRST_ZONE
    settings = pages.settings(browser.get("/settings/"))
    browser.post("/settings/", **settings | {"name": name.split("'")[0], "pace": "instant"})

    def started():
        return re.match(r"/g/(\w+)/", browser.post("/daily/", date=date).headers["Location"])

    party = Party(wait_for(started, 300)[1], [browser], club.random)
    club.keep(f"day {day}, {name}, {outcome}", "daily", party, date=date)
    return party


def styles(club):
    while True:
        party = club.open("bots", "Ann", style="dominican")
        party.move()
        party.settled()
        if any(_sheet(party)["totals"]):
            break
        club.admin.act("erase", party.code, confirmed=1)
    party.finish_round()
    assert "25 for salida" in club["Ann"].get(f"/g/{party.code}/scores/")
    club.keep("dominican with a salida", "between-rounds", party)

    while True:
        party = club.open("bots", "Ann", style="jamaica", level="easy")
        for _ in range(3):
            party.reach_a_round()
            party.finish_round()
        if min(map(min, _sheet(party)["rounds"])) < 0:
            break
        club.admin.act("erase", party.code, confirmed=1)
    _into_a_round(party)
    club.keep("six-love after a wipe", "mid-round", party)

    party = club.open("bots", "Ann", style="cut-throat")
    party.finish_round()
    _into_a_round(party)
    club["Ann"].do(party.code, "give-up")
    club.keep("cut-throat given up", "given-up", party)

    party = club.open("bots", "Ann", style="puerto-rico-500")
    party.finish_game()
    club.keep("puerto rico with bonuses", "finished", party)

    party = club.open("shared", "Ann", style="venezuela", name_1="Bo", name_2="Gran", name_3="Jo")
    party.finish_round()
    _into_a_round(party)
    club.keep("venezuela on one device", "mid-round", party)

    party = club.open("online", "Ann", "Bo", style="cuba")
    party.reach_a_round()
    party.finish_game()
    club["Ann"].do(party.code, "next")
    party.settled()
    club.keep("cuba with a rematch", "rematch", party)


def triangles_for_points(club):
    party = club.open("bots", "Eli", variant="triangle-points", players=6, target=500, level="easy")
    party.finish_round()
    _into_a_round(party)
    club.keep("triangles for points, six seats", "mid-round", party)

    party = club.open("bots", "Eli", variant="triangle-points", players=2, target="single")
    party.finish_game()
    club.keep("triangles for points, one round", "finished", party)


def mexican_train(club):
    party = club.open("online", "Dee", "美咲", variant="train", players=8, chain="on", level="easy")
    party.reach_a_round()
    party.finish_round()
    while "done" not in party.settled()[1].actions:
        party.move()
        party.reach_a_round()
    club.keep("train, eight seats, in an opening chain", "mid-round", party)

    party = club.open("bots", "Dee", variant="train", players=3, set=9, rounds=2, blank=50)
    party.finish_game()
    club.keep("train, two rounds", "finished", party)

    party = club.open("bots", "Dee", variant="train", players=2, set=9, rounds=3)
    party.finish_round()
    party.reach_a_round()
    party.move()
    club.admin.act("end", party.code, confirmed=1)
    club.keep("train stopped", "stopped", party)

    party = club.open("online", "Dee", "美咲", variant="train", players=5, set=9, chain="on")
    club.keep("train lobby", "lobby", party)


class Night:
    """A club night, as its organiser runs it. `phones` names each player's browser."""

    def __init__(self, club, label, organiser, names, no_phone=None, **plan):
        self.club, self.label, self.organiser = club, label, club[organiser]
        self.path = self.organiser.post("/nights/", **plan).headers["Location"]
        club.nights[label] = {"code": self.path.split("/")[2], "organiser": organiser}
        self.phones, self.round = {name: name for name in names}, 0
        for name in names:
            club[name].post(f"{self.path}join/", name=name)
        if no_phone:
            self.do("add", name=no_phone)

    def page(self):
        return pages.Night(self.organiser.get(self.path))

    def do(self, route, **fields):
        self.organiser.post(f"{self.path}{route}/", **fields)

    def do_for(self, name, route):
        self.organiser.post(f"{self.page().entrants()[name]}{route}/")

    def ask(self, name, partner):
        partner_id = self.page().entrants()[partner].split("/")[-2]
        self.club[name].post(f"{self.path}partner/", partner=partner_id)

    def start_round(self, **fields):
        """Its tables. Any with the computer, or with a player who has no phone, come first."""
        self.round += 1
        self.do("next", round=self.round, **fields)
        tables = [
            Table(self, number, [name for side in table["sides"] for name in side["names"]])
            for (round_number, number), table in self.page().tables().items()
            if round_number == self.round
        ]
        return sorted(tables, key=lambda table: len(table.players))

    def move_to_new_phone(self, name):
        page = self.organiser.get(f"{self.page().entrants()[name]}new-phone/")
        self.phones[name] = f"{name}'s new phone"
        self.club[self.phones[name]].post(re.search(r"/n/[\w/]+/new-phone/[^/\"]+/", page)[0])


class Table:
    """A table of a night. Its `players` are those who have a phone."""

    def __init__(self, night, number, names):
        self.night, self.names = night, names
        self.label = f"{night.label}, round {night.round}, table {number}"
        self.result = f"results/{night.round}/{number}"
        self.code = pages.rooms_linked(night.organiser.get(f"{night.path}{self.result}/"))[0]
        self.players = [name for name in names if name in night.phones]

    @property
    def party(self):
        club, phones = self.night.club, self.night.phones
        return Party(self.code, [club[phones[name]] for name in self.players], club.random)

    def reach_a_lead(self):
        """Stop in the middle of a later round, and return the leading side's number."""
        while len(set(totals := _sheet(self.party)["totals"])) == 1:
            self.party.finish_round()
            _into_a_round(self.party)
        return totals.index(max(totals))

    def keep(self, story, viewers=None):
        label = f"{self.label}: {story}"
        self.night.club.keep(label, "night", self.party, viewers, night=self.night.label)
        return label


def night_not_started(club):
    plan = {"title": "Next Friday", "pairing": "pairs", "style": "puerto-rico", "timer": 60}
    night = Night(club, "not started", "Olga", MEMBERS[:4], "Abuela", rounds_of_games=4, **plan)
    night.ask("Ana", "Caro")
    night.ask("Caro", "Ana")
    night.ask("Beto", "Dani")
    _link(club, "Olga", "Olga's laptop")


def singles_night_over(club):
    players = ("Ian", "Joy", "Kai", "Liv", "Mo", "Noé", "Oz")
    plan = {"title": "Año nuevo", "pairing": "singles", "variant": "block", "players": 2}
    night = Night(club, "singles", "Olga", players, "Grandpa", rounds_of_games=3, **plan)

    entered, corrected, moved, played = night.start_round()
    night.do(entered.result, score_0=104, score_1=61)
    entered.keep("result entered")
    for table in (corrected, moved, played):
        table.party.finish_game()
    first, second = _sheet(corrected.party)["totals"]
    night.do(corrected.result, score_0=second, score_1=first)
    corrected.keep("result corrected to the other winner")
    played.keep("played")
    moved.keep(f"played, and then {moved.players[0]} moved to a new phone")
    night.move_to_new_phone(moved.players[0])

    deserted, *others = night.start_round()
    for name in deserted.names:
        night.do_for(name, "withdraw")
    deserted.keep("both withdrawn", [])
    cut_short, forfeited, moving = sorted(others, key=lambda t: moved.players[0] not in t.players)
    leader = forfeited.names[forfeited.reach_a_lead()]
    night.do_for(leader, "withdraw")
    forfeited.keep(f"{leader} withdrawn while leading")
    moving.reach_a_lead()
    night.move_to_new_phone(moving.players[0])
    moving.party.finish_game()
    moving.keep(f"{moving.players[0]} moved to a new phone in mid-round")
    cut_short.reach_a_lead()
    cut_short.keep("cut short")

    last = night.start_round(cut_short=1)
    night.do("call-time", round=night.round)
    for table in last:
        table.party.finish_game()
        table.keep("ended by the time limit")

    # Five are left, so one has played the computer. That room goes with them, and its result stays.
    (name,) = last[0].players
    forgotten = night.phones[name]
    cookies = dict(club[forgotten].cookies)
    club[forgotten].post("/forget/")
    club[forgotten].cookies = cookies
    club.nights["singles"]["forgotten"] = forgotten
    del club.rooms[f"{last[0].label}: ended by the time limit"]


def pairs_night_in_play(club):
    """By the time that the tests open it, its time limit has passed."""
    plan = {"title": "Parejas", "pairing": "pairs", "style": "dominican", "minutes": 240}
    night = Night(club, "pairs", "Olga", MEMBERS, rounds_of_games=3, **plan)
    night.ask("Ana", "Hugo")
    night.ask("Hugo", "Ana")
    for table in night.start_round():
        table.party.finish_game()
        table.keep("played")
    entered, playing = night.start_round()
    night.do(entered.result, score_0=150, score_1=150, winner="draw")
    entered.keep("a draw entered")
    _into_a_round(playing.party)
    playing.keep("in play")


def changing_night_in_play(club):
    """Its organiser plays too."""
    plan = {"title": "Mixer", "pairing": "changing", "variant": "block", "target": "single"}
    night = Night(club, "changing", "Ana", MEMBERS[:7], "Abuela", rounds_of_games=2, **plan)
    stood_in, playing = night.start_round()
    night.do_for("Abuela", "stand-in")
    stood_in.party.finish_game()
    stood_in.keep("played with a stand-in")
    _into_a_round(playing.party)
    mover = next(name for name in playing.players if name != "Ana")
    night.move_to_new_phone(mover)
    playing.keep(f"in play, and {mover} has moved to a new phone")


def reviews(club):
    party = club.open("bots", "Ann", variant="draw", target=25)
    party.finish_game()
    club.keep("draw reviewed", "finished", party)
    at_a_night = next(label for label in club.rooms if label.endswith("with a stand-in"))
    for label in ("draw reviewed", "train, two rounds", "day 4, Uma, finished", at_a_night):
        room = club.rooms[label]
        browser, path = club[room["people"][0]], f"/g/{room['code']}/review/"
        browser.get(path)
        # Asking for the progress leaves the server more time to work than the whole page would.
        wait_for(lambda b=browser, p=path: '"waiting": false' in b.get(f"{p}?progress=1"), 600)
        assert pages.review(browser.get(path))["accuracies"]
        room["reviewed"] = True


def absent_people(club):
    """Two games that Lou walks away from. A seat may be asked for once a minute has gone by."""
    parties = [club.open("online", "Gus", "Lou", variant="block", target=500) for _ in range(2)]
    for party in parties:
        _into_a_round(party)
        party.people.pop()
    return parties


def seats_of_the_absent(club, asked_for, taken_over):
    for party in (asked_for, taken_over):
        wait_for(lambda code=party.code: "/ask/" in club["Kit"].get(f"/g/{code}/"), 90)
        club["Kit"].do(party.code, "ask", name="Kit", seat=1)

    while club["Gus"].look(asked_for.code).state == "turn":  # A stand-in is called on Lou's turn.
        asked_for.move()
    club["Gus"].do(asked_for.code, "stand-in", seat=1)
    _into_a_round(asked_for)
    # Lou must not look, which would end the request.
    label, viewers = "an absent person's seat asked for", ["Kit", "Gus"]
    club.keep(label, "asked-for", asked_for, viewers, asker="Kit", absent="Lou")

    (asker,) = club["Gus"].look(taken_over.code).askers
    club["Gus"].do(taken_over.code, "answer", member=asker, agree=1)
    taken_over.people.append(club["Kit"])
    _into_a_round(taken_over)
    label, viewers = "an absent person's seat taken over", ["Gus", "Kit", "Lou"]
    club.keep(label, "taken-over", taken_over, viewers, asker="Kit", absent="Lou")


def _link(club, name, other):
    offer = club[name].post("/continue/", expected=200).text
    club[other].post(re.search(r"/continue/[\w-]+/", offer)[0])


def _sheet(party):
    return pages.score_sheet(party.people[0].get(f"/g/{party.code}/scores/"))


def _into_a_round(party):
    """Stop at a person's turn, some tiles in."""
    while True:
        party.reach_a_round()
        party.move()
        _, table = party.settled()
        if table.state in TO_ACT and len(table.tiles("#line")) > 3:
            return


if __name__ == "__main__":
    make(Path(__file__).parent, play, start=LAST_DATE_BEGINS - (DAYS - 1) * DAY)
