"""Turns pages into plain facts. When a page is redesigned, this is the one file to follow it.

What a release showed is stored for good, so each function must go on giving the same shape.
"""

import csv
import io
import re

from selectolax.lexbor import LexborHTMLParser as parse

OVERALL = (
    "won", "games", "streak", "best_streak", "rounds_won", "rounds", "points_a_round", "best_round",
)  # fmt: skip
TALLY = ("won", "games", "rounds_won", "rounds", "points_a_round", "best_round", "best_streak")
TALLY_OF_MARKS = ("won", "games", "rounds_won", "rounds", "best_streak")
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

    @property
    def askers(self):
        """The ids of the members whose requests for a seat this viewer may answer."""
        return sorted(set(_values(self.node, ".request [name=member]", "value")))

    def seat_requests(self):
        answers = self.node.css("form[action$='/answer/']")
        return {
            "to_answer": len(self.askers),
            "asking": bool(answers) and not self.askers,
            "may_take_back": bool(self.node.css("form[action$='/take-back/']")),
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
    overall = _numbers(page, ".headline dd")
    if overall[:1] == [0]:  # With no win, the page leaves out the streaks.
        overall[2:2] = 0, 0
    cards = [_tally(card) for card in page.css("li.card")]
    if len(overall) == OVERALL.index("points_a_round") and any("best_round" in c for c in cards):
        overall += 0, 0  # And with no point, the points.
    return {
        "overall": dict(zip(OVERALL, overall, strict=False)),
        "by_variant_then_level": cards,
        "by_person": [
            [row.css_first("th").text(strip=True), *_numbers(row, "td")]
            for row in page.css(".figures tbody tr")
        ],
    }


def accuracy_over_time(html):
    """The percentages in the statistics' chart of reviewed games."""
    label = _values(parse(html), ".chart svg[aria-label*=accuracy]", "aria-label")
    return [int(figure) for figure in re.findall(r"\d+", "".join(label))]


def review(html):
    """Each player's accuracy, and how many of the viewer's choices got each grade."""
    page = parse(html)
    return {
        "accuracies": [_numbers(card, "b") for card in page.css(".accuracies a")],
        "grades": _numbers(page, ".grades dd"),
    }


def daily_deal(html):
    """What a date's page says of the viewer's try, and of everyone's."""
    page = parse(html)
    margins = {
        _text(bar.css_first("span")): _numbers(bar, "b")[0] for bar in page.css(".daily-result li")
    }
    return {
        "in_play": bool(page.css(".invitation-to-play a[href^='/g/']")),
        "practice": bool(page.css(".daily-result > .badge")),
        "margin": margins.get("You"),
        "par": margins.get("Hard (par)"),
        "medium": margins.get("Medium"),
        "easy": margins.get("Easy (average)"),
        "players_by_band": _numbers(page, "[aria-labelledby=players-title] b"),
    }


def streak(html):
    page = parse(html)
    totals = zip(("played", "made_par", "best"), _numbers(page, ".streak dd"), strict=True)
    return {"days": sum(_numbers(page, "#streak")), **dict(totals)}


def nights_linked(html):
    """The codes of the nights that a page leads to."""
    return sorted(set(re.findall(r'href="/n/(\w+)/"', html)))


class Night:
    def __init__(self, html):
        self.node = parse(html).css_first("#live", strict=True)

    def facts(self):
        rows = self.node.css("#standings th[scope=row]")
        remarks = {}
        for row in rows:  # A pair shares one, unless their figures differ.
            names = [_text(name) for name in row.css("bdi") if name.parent.tag != "small"]
            said = [f"with {name}" for name in names[::-1]] if len(names) > 1 else [""]
            remark = "".join(map(_text, row.css("small")))
            remarks |= {name: remark or each for name, each in zip(names, said, strict=True)}
        winners = "".join(map(_text, self.node.css("#winners p")))
        return {
            "title": _text(self.node.css_first("h1")),
            "round_of_rounds": _numbers(self.node, ".progress [role=status]"),
            "winners": winners.split(", ") if winners else [],
            "left": sorted(name for name, remark in remarks.items() if remark == "has left"),
            "partners": sorted(
                [name, remark.removeprefix("with ")]
                for name, remark in remarks.items()
                if remark.startswith("with ")
            ),
        }

    def own_part(self):
        """Whether the viewer runs the night and is in it, and the code of their game in play."""
        tables = [rooms_linked(link.html)[0] for link in self.node.css("#own-table")]
        return {
            "organises": bool(self.node.css("#desk")),
            "entered": bool(self.node.css("#own.own-part")),
            "table": next(iter(tables), None),
        }

    def tables(self):
        """Each table's result, by the number of its round and its own."""
        return {
            (_numbers(section, "summary")[0], _numbers(card, ".which b")[0]): {
                "decision": card.css_first(".status").attributes["class"].split()[1],
                "sides": [_side(side) for side in card.css(".side")],
            }
            for section in self.node.css("section[id^=round]")
            for card in section.css(".table-card")
        }

    def entrants(self):
        """The address of the organiser's page for each player, by name."""
        return {_text(link): link.attributes["href"] for link in self.node.css(".standings th a")}


def standings(text):
    """The rows of a night's CSV file."""
    return list(csv.DictReader(io.StringIO(text)))


def settings(html):
    chosen = parse(html).css("input[name=name], input[type=radio][checked]")
    values = {field.attributes["name"]: field.attributes.get("value") or "" for field in chosen}
    return {name: values[name] for name in SETTINGS}


def ticks(html):
    """The values of the boxes that choose rows in one of the admin's lists."""
    return _values(parse(html), "[name=_selected_action]", "value")


def _tally(card):
    figures = _numbers(card, "h3 span, dd")
    keys = TALLY if card.attributes["data-scoring"] else TALLY_OF_MARKS
    figures += [0] * (len(keys) - len(figures))  # A card leaves out the zeros at its end.
    return dict(zip(keys, figures, strict=True))


def _side(side):
    """Who is away is left out, since that changes with every visit."""
    sitters = side.css(".sitter-name")
    return {
        "gave_up": ["gave up" in map(_text, sitter.css("small")) for sitter in sitters],
        "names": [_name_in(sitter) for sitter in sitters],
        "score": _numbers(side, "b")[0],
        "won": bool(side.css(".tick")),
    }


def _name_in(node):
    """The text without the small print that follows it."""
    return _text(node).removesuffix("".join(map(_text, node.css("small")))).strip()


def _text(node):
    return " ".join(node.text().split())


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
