"""Club nights for tests, run through their forms."""

import csv
import io
import re
from copy import copy
from random import Random

from games import snapshots
from games.models import Night
from games.nights.loading import load_night
from games.services import play
from tests.tables import Person, run_due, start_next_round

QUICK = {"variant": "block", "target": "single", "hand": 5}  # A game of a few moves.


class Evening:
    """An organiser who does not play, and players called P0, P1 and so on."""

    def __init__(self, size=4, **fields):
        self.organiser, self.people = Person("Olga"), []
        fields = {"title": "Thursday", "rounds_of_games": 2, "pairing": "singles", **fields}
        response = self.organiser.client.post("/nights/", fields)
        assert response.status_code == 302, response.context["errors"]
        self.url = response.url
        self.code = re.fullmatch(r"/n/(\w+)/", self.url)[1]
        for _ in range(size):
            self.arrive()

    @property
    def night(self):
        return load_night(self.code)

    def get(self, person, route=""):
        return person.client.get(f"{self.url}{route}")

    def post(self, person, route, **fields):
        return person.client.post(f"{self.url}{route}/", fields)

    def do(self, route, by=None, **fields):
        """As the organiser, unless `by` someone else; and it must work."""
        response = self.post(by or self.organiser, route, **fields)
        assert response.status_code == 302, response.context.get("notice", response.status_code)
        return self

    def arrive(self, name=None):
        person = Person(name or f"P{len(self.people)}")
        self.do("join", by=person, name=person.name)
        self.people.append(person)
        return person

    def start(self):
        return self.do("next")

    def about(self, person, route=""):
        """The route of one of the organiser's pages or forms for this player."""
        return f"players/{self.night.entrant_of(person.id).id}/{route}"

    def new_phone_link(self, person):
        page = self.get(self.organiser, self.about(person, "new-phone/"))
        return re.search(r'id="place-link" value="http://testserver([^"]+)"', page.text)[1]

    def move(self, person, phone, **fields):
        """Move a player to this phone, and it must work."""
        assert phone.client.post(self.new_phone_link(person), fields).status_code == 302
        if phone not in self.people:
            self.people.append(phone)
        return phone

    def room_of(self, person):
        """As a phone finds it: the first link to a table on the night's page."""
        link = re.search(r"/g/(\w+)/", self.get(person).text)
        return link and link[1]

    def table_of(self, person):
        night = self.night
        return night.table_of(night.entrant_of(person.id))

    def at(self, table):
        """Its people by seat, with None for a bot."""
        people, entrants = {person.id: person for person in self.people}, self.night.entrants
        ids = (place.entrant_id for place in table.places)
        return [people[entrants[each].player_id] if each else None for each in ids]

    def enter(self, table, *scores, **fields):
        fields |= {f"score_{side}": score for side, score in enumerate(scores)}
        return self.do(f"results/{table.round}/{table.number}", **fields)

    def play(self, random=None):
        """Play every table of this round to its end."""
        for table in self.night.tables_playing:
            play_out(table.room_code, random)
        return self

    def settle(self):
        """Enter a result for every table of this round, which is quicker than playing."""
        for table in self.night.tables_playing:
            self.enter(table, 100, 10 * table.number)
        return self

    def standings(self):
        """Each name's rank, games played, games won, difference and points, from the CSV."""
        text = self.get(self.organiser, "standings.csv").content.decode("utf-8-sig")
        header, *rows = csv.reader(io.StringIO(text))
        assert header == ["rank", "name", "played", "won", "difference", "points"]
        return {name: (int(rank), *map(int, figures)) for rank, name, *figures in rows}

    def id_of(self, name):
        return next(each.id for each in self.night.entrants.values() if each.name == name)

    def names_in(self):
        return [entrant.name for entrant in self.night.present]

    def again(self):
        """The season's next night."""
        following = copy(self)
        following.url = self.post(self.organiser, "again").url
        following.code = following.url.split("/")[2]
        return following

    def exists(self):
        return Night.objects.filter(code=self.code).exists()


class RealEvening(Evening):
    """A night with real tiles, whose players N0, N1 and so on have no phones."""

    def __init__(self, size=4, **fields):
        super().__init__(0, tiles="real", **fields)
        if size:
            self.do("add", name="\n".join(f"N{number}" for number in range(size)))

    def settle(self, random=None):
        """Enter the whole round on its one page."""
        night, fields = self.night, {}
        for table in night.tables_playing:
            for side in range(len(night.rules.sides)):
                score = random.randrange(120) if random else 10 * table.number if side else 100
                fields[f"table{table.number}-score_{side}"] = score
        return self.do(f"results/{night.round}", **fields)


def finish_round(code, random=None):
    """Bots do not wait out their pauses."""
    random = random or Random(0)
    while seat := (snapshot := snapshots.load(code)).seat_to_act:
        if seat.computer_plays:
            run_due(code)
        else:
            action = str(random.choice(snapshot.position.legal))
            play.act(code, seat.player_id, snapshot.room.version, action)
    return snapshot


def play_out(code, random=None):
    while not (snapshot := finish_round(code, random)).room.over:
        start_next_round(code)
    return snapshot
