"""Turns pages into plain facts. When a page is redesigned, this is the one file to follow it.

What a release showed is stored for good, so each function must go on giving the same shape.
"""

import re

from selectolax.lexbor import LexborHTMLParser as parse

OVERALL = (
    "won", "games", "streak", "best_streak", "rounds_won", "rounds", "points_a_round", "best_round",
)  # fmt: skip
TALLY = ("won", "games", "rounds_won", "rounds", "points_a_round", "best_round", "best_streak")
SETTINGS = ("name", "language", "felt", "tiles", "scheme", "pace", "order", "sound", "coach")


class Table:
    def __init__(self, html):
        self.node = parse(html).css_first("#table", strict=True)
        self.state = self.node.attributes["data-state"]
        self.version = self.node.attributes["data-version"]

    @property
    def actions(self):
        return sorted(set(_values(self.node, "[name=action]", "value")))

    def tiles(self, within):
        return sorted(set(_values(self.node, f"{within} [data-tile]", "data-tile")))

    def facts(self):
        if self.state not in ("turn", "waiting"):
            return {"state": self.state, "line": self.tiles("#line")}
        return {
            "state": self.state,
            "line": self.tiles("#line"),
            "hand": self.tiles("#hand"),
            "actions": self.actions,
            "hint": self.tiles("#hand .advised"),
        }


def score_sheet(html):
    """Each side's points in each round, the round in play included, and in all."""
    page = parse(html)
    return {
        "rounds": _rounds(page),
        "totals": _numbers(page, "tfoot td"),
        "fingerprints": re.findall(r"\b[0-9a-f]{64}\b", page.body.text(separator=" ")),
    }


def rooms_linked(html):
    """The codes of the rooms that a page leads to."""
    return sorted(set(re.findall(r'href="/g/(\w+)/"', html)))


def history(html):
    """The games on one page of the history, and the query of the next page if there is one."""
    page = parse(html)
    games = [
        {
            "room": rooms_linked(game.html)[0],
            "result": game.css_first(".outcome").attributes["class"].split()[1],
            "totals": _numbers(game, ".totals b"),
            "rounds": _rounds(game),
        }
        for game in page.css(".past-game")
    ]
    return games, next(iter(_values(page, "a[rel=next]", "href")), None)


def statistics(html):
    page = parse(html)
    return {
        "overall": dict(zip(OVERALL, _numbers(page, ".headline dd"), strict=False)),
        "by_variant_then_level": [
            dict(zip(TALLY, _numbers(card, "h3 span, dd"), strict=True))
            for card in page.css("li.card")
        ],
        "by_person": [
            [row.css_first("th").text(strip=True), *_numbers(row, "td")]
            for row in page.css(".figures tbody tr")
        ],
    }


def settings(html):
    chosen = parse(html).css("input[name=name], input[type=radio][checked]")
    values = {field.attributes["name"]: field.attributes.get("value") or "" for field in chosen}
    return {name: values[name] for name in SETTINGS}


def ticks(html):
    """The values of the boxes that choose rows in one of the admin's lists."""
    return _values(parse(html), "[name=_selected_action]", "value")


def _rounds(node):
    rows = node.css("tbody tr:not(.heading):not(.remarks)")
    return [[sum(_numbers_in(cell)) for cell in row.css("td")] for row in rows]


def _values(node, selector, attribute):
    return [found.attributes[attribute] for found in node.css(selector)]


def _numbers(node, selector):
    return [number for found in node.css(selector) for number in _numbers_in(found)]


def _numbers_in(node):
    for name in node.css(".whose"):
        name.decompose()
    found = re.findall(r"-?\d+(?:\.\d+)?", node.text(separator=" ").replace("−", "-"))
    return [float(number) if "." in number else int(number) for number in found]
