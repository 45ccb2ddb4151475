"""People at a running server, who use only its routes and form fields."""

from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from random import Random
from urllib.parse import urlencode

from tests.releases import pages
from tests.servers import wait_for

TO_ACT = ("turn", "covered")


class Visitor:
    """A browser without scripts. Its cookies are kept exactly as the server wrote them."""

    def __init__(self, port, cookies=()):
        self.port, self.cookies = port, dict(cookies)

    def get(self, path, htmx=False):
        return self._request("GET", path, None, htmx, expected=200).text

    def post(self, path, htmx=False, expected=302, **fields):
        if "csrftoken" not in self.cookies:
            self.get("/")
        return self._request("POST", path, urlencode(fields, doseq=True), htmx, expected)

    def look(self, code):
        return pages.Table(self.get(f"/g/{code}/", htmx=True))

    def do(self, code, route, table=None, **fields):
        """Post from the table that is on the screen, and return the one that answers."""
        version = (table or self.look(code)).version
        answer = self.post(f"/g/{code}/{route}/", True, 200, version=version, **fields)
        return pages.Table(answer.text)

    def uncovered(self, code, table):
        return self.do(code, "reveal", table) if table.state == "covered" else table

    def _request(self, method, path, body, htmx, expected):
        headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": self.cookies.get("csrftoken", ""),
            **({"HX-Request": "true"} if htmx else {}),
        }
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body, headers)
            answer = connection.getresponse()
            answer.text = answer.read().decode("utf-8-sig")
        for cookie in answer.headers.get_all("Set-Cookie", ()):
            self.cookies.update([cookie.partition(";")[0].split("=", 1)])
        assert answer.status == expected, f"{method} {path} {body}: {answer.status} {answer.text}"
        return answer


class Admin(Visitor):
    def __init__(self, port, username, password):
        super().__init__(port)
        self.post("/admin/login/", username=username, password=password, next="/admin/")

    def act(self, action, search="", expected=302, **fields):
        """Apply one of the list's actions to every game that the search finds."""
        path = f"/admin/games/game/?{urlencode({'q': search})}"
        chosen = {"_selected_action": pages.ticks(self.get(path)), "select_across": 1}
        return self.post(path, False, expected, action=action, index=0, **chosen, **fields).text


@dataclass
class Party:
    """The people who have seats in a room, its host first. They choose their moves at random."""

    code: str
    people: list[Visitor]
    random: Random

    def settled(self):
        """Once the bots have moved: whoever the room waits for, and their table."""

        def awaited():
            tables = ((person, person.look(self.code)) for person in self.people)
            return next((pair for pair in tables if pair[1].state != "waiting"), None)

        return wait_for(awaited, 60)

    @property
    def state(self):
        return self.settled()[1].state

    def move(self):
        """Make one person's move. False if the round or the game is over."""
        person, table = self.settled()
        if table.state not in TO_ACT:
            return False
        table = person.uncovered(self.code, table)
        person.do(self.code, "act", table, action=self.random.choice(table.actions))
        return True

    def finish_round(self):
        while self.move():
            pass

    def reach_a_round(self):
        """Take whichever of Rematch, Start and Next round lead from here to a round in play."""
        host = self.people[0]
        if self.state == "game-over":
            host.do(self.code, "next")
        if self.state == "lobby":
            host.do(self.code, "start")
        self._next_round()

    def finish_game(self):
        while self.state != "game-over":
            self._next_round()
            self.finish_round()

    def _next_round(self):
        for person in self.people:
            if (table := person.look(self.code)).state == "round-over":
                person.do(self.code, "next", table)
