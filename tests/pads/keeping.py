"""A pad as its keeper's browser writes on it."""

import csv
from io import StringIO

from games.pads.loading import load_pad
from tests.markup import texts

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


class KeptPad:
    def __init__(self, keeper, names=NAMES[:2], **fields):
        named = {f"name_{seat}": name for seat, name in enumerate(names)}
        response = keeper.client.post("/pads/", named | fields)
        assert response.status_code == 302, texts(response, ".errorlist")
        self.keeper, self.path = keeper, response.url
        self.code = self.path.split("/")[2]

    @property
    def facts(self):
        return load_pad(self.code)

    def get(self, route="", by=None):
        return (by or self.keeper).client.get(self.path + route)

    def post(self, route, by=None, **fields):
        return (by or self.keeper).client.post(f"{self.path}{route}/", fields)

    def write(self, route, **fields):
        response = self.post(route, **fields)
        assert response.status_code == 302, texts(response, ".errorlist")
        return self

    def enter(self, *rounds):
        """Enter rounds after the last. Each is its fields, or a tuple of each side's points."""
        for each in rounds:
            fields = each if isinstance(each, dict) else numbered("points", each)
            self.write("rounds", round=self.facts.sheet.number, **fields)
        return self

    def says(self, selector, by=None):
        return " ".join(texts(self.get(by=by), selector)).replace(" .", ".").replace(" :", ":")

    def csv(self):
        return list(csv.reader(StringIO(self.get("sheet.csv").content.decode("utf-8-sig"))))


def numbered(name, values):
    return {f"{name}_{index}": value for index, value in enumerate(values)}


def out(seat, *pips, **more):
    return {"end": "out", "seat": seat, **numbered("pips", pips), **more}


def blocked(*pips, **more):
    return {"end": "blocked", **numbered("pips", pips), **more}


def complaint(response):
    assert 400 <= response.status_code < 500
    return " ".join(texts(response, "#entry-notice, main > div > .errorlist, .errorlist div"))
