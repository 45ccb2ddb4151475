"""What the daily deal's page says."""

import re

import pytest

from games.models import DailyDeal, DailyTry
from games.services import rooms
from games.services.changes import changing
from tests.daily.days import PAR, day, finish, move_to, page, start, words
from tests.markup import texts

pytestmark = pytest.mark.usefixtures("at")


def score(person, margin):
    finish(start(person))
    DailyTry.objects.filter(player=person.id).update(margin=margin)


def others_score(*margins):
    for margin in margins:
        status = "given-up" if margin is None else "finished"
        deal = DailyDeal.objects.get(date=day(0))
        DailyTry.objects.create(deal=deal, scored=True, status=status, margin=margin)


def share_line(person):
    return re.search(r"<textarea[^>]*readonly[^>]*>(.*?)<", page(person).text, re.S)[1]


@pytest.mark.parametrize(
    ("margin", "verdict"),
    [(PAR + 7, "7 better than par"), (PAR, "Level with par"), (-3, f"{PAR + 3} short of par")],
)
def test_the_margin_is_set_against_par(ann, margin, verdict):
    score(ann, margin)
    assert verdict in page(ann).text
    assert verdict in ann.client.get("/").text


@pytest.mark.parametrize(
    ("gap", "verdict"), [(-17, "17 short of par"), (0, "Level with par"), (7, "7 better than par")]
)
def test_the_table_leads_with_the_result_against_par(ann, gap, verdict):
    code = start(ann)
    assert "Par is" not in ann.get(code).text
    finish(code)
    with changing(code) as change:
        DailyTry.objects.filter(player=ann.id).update(margin=PAR + gap)
        change.wrote()
    table = ann.get(code)
    story = f"The round was won by {PAR + gap} points. Par is a win by {PAR} points."
    assert texts(table, ".finale header") == [f"{verdict} {story}"]
    assert "You win" not in table.text
    assert ("data-won" in table.text) == (gap >= 0)


def test_a_lone_player_is_ranked_among_the_bots(ann):
    score(ann, 10)
    said = words(page(ann))
    assert "Hard (par) +37 You +10 Medium +4 Easy (average) −19" in said
    assert "Today’s players" not in said


def test_the_others_are_counted_in_bands_with_no_names(ann, bo):
    score(bo, PAR + 20)
    score(ann, PAR - 19)
    others_score(PAR + 19, PAR + 1, PAR, PAR - 19, PAR - 20, None)
    said = words(page(ann))
    assert "You share place 5 of 8." in said
    assert (
        "20 or more better 1 1 to 19 better 2 Level with par 1 1 to 19 short You 2 "
        "20 or more short 1 Given up 1"
    ) in said
    assert not re.search(r"\bBo\b", said)


def test_the_share_line_has_no_tile_no_margin_and_no_table(ann, at):
    finish(start(ann))
    at(1)
    score(ann, PAR + 7)
    assert share_line(ann) == (
        "Dominoes, March 11, 2090 · ★ 7 better than par · 2 days in a row · "
        "http://testserver/daily/"
    )


def test_a_try_that_was_given_up_has_nothing_to_share_or_replay(ann):
    rooms.give_up(start(ann), ann.id)
    assert not re.search("share-line|/replay/|/review/", page(ann).text)


def test_the_next_deal_comes_at_the_players_own_midnight(ann, at):
    move_to(ann, "Asia/Kolkata")
    finish(start(ann))
    assert "The next deal is in 6 h 30 min." in words(page(ann))


def test_a_finished_table_leads_to_its_own_dates_page(ann, at):
    finish(code := start(ann))
    assert f'href="/daily/?room={code}"' in ann.get(code).text
    assert ann.client.get(f"/daily/?room={code}").url == "/daily/"
    at(1)
    assert ann.client.get(f"/daily/?room={code}").url == "/daily/?date=2090-03-10"


def test_every_earlier_date_that_is_listed_has_a_page(ann):
    links = set(re.findall(r'href="(/daily/\?date=[^"]+)"', page(ann).text))
    assert len(links) == 30
    assert all("Play it for practice" in ann.client.get(link).text for link in sorted(links)[::7])


def test_the_home_page_offers_it_after_the_game_to_carry_on(ann):
    start(ann)
    said = words(ann.client.get("/"))
    assert (
        said.index("Carry on")
        < said.index("Daily deal")
        < said.index("Today’s deal In play")
        < said.index("New game")
    )


def test_a_result_leads_to_its_review_and_the_history_names_it(ann):
    finish(code := start(ann))
    assert f'href="/g/{code}/review/"' in page(ann).text
    assert "Daily deal" in ann.client.get("/history/").text
