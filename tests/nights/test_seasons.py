"""A season: Same again, its roster, its sums, and what is kept of it."""

import csv
import io
from datetime import timedelta
from functools import partial
from random import Random

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from dominoes import backups
from games.models import Entrant, Night, Player, Room, Season
from games.nights.refusals import NightRefusal
from games.nights.seasons import services
from games.nights.seasons.loading import load_season
from games.nights.services import results
from games.services import moderation
from games.services.people import accounts, ownership
from tests.admin.conftest import signed_in
from tests.hosting.data.test_housekeeping import run_housekeeping
from tests.markup import texts, words
from tests.nights.running import QUICK, Evening, RealEvening
from tests.services.test_races import at_once
from tests.tables import Person

pytestmark = pytest.mark.django_db
slow = pytest.mark.slow


def season_url(evening):
    return f"/s/{evening.night.season_code}/"


def season_of(evening):
    """Each name's nights, games played, games won, difference and points, from the CSV."""
    text = Client().get(f"{season_url(evening)}standings.csv").content.decode("utf-8-sig")
    header, *rows = csv.reader(io.StringIO(text))
    assert header == ["rank", "name", "nights", "played", "won", "difference", "points"]
    assert len({row[1] for row in rows}) == len(rows)
    return {name: tuple(map(int, figures)) for _, name, *figures in rows}


def sum_of(evenings, now_called=None):
    """The same, added up from each night's own CSV."""
    nights, totals = {}, {}
    for evening in evenings:
        for name, (_, *figures) in evening.standings().items():
            if figures[0]:
                who = (now_called or {}).get(name, name)
                nights.setdefault(who, set()).add(evening.code)
                totals[who] = [*map(sum, zip(totals.get(who, [0] * 4), figures, strict=True))]
    return {name: (len(nights[name]), *figures) for name, figures in totals.items()}


def tick(evening, missing=(), came=(), newcomers=""):
    shown = {entrant.id for entrant in evening.night.present}
    ticked = shown - set(map(evening.id_of, missing)) | set(map(evening.id_of, came))
    return evening.do("who-came", shown=list(shown), came=list(ticked), name=newcomers)


def join(evening, kept, other, by=None, **fields):
    ids = {each.name: each.id for each in load_season(evening.night.season_code).regulars.values()}
    fields |= {"kept": ids[kept], "other": ids[other]}
    return (by or evening.organiser).client.post(f"{season_url(evening)}join-two/", fields)


def test_same_again_opens_one_next_night_with_the_same_plan_and_pairs():
    first = RealEvening(0, style="cuba", pairing="pairs", minutes=20, rounds_of_games=1)
    ann = first.do("add", name="Bo & Di\nCy\nTypo").arrive("Ann")
    first.do(f"players/{first.id_of('Typo')}/withdraw").start().settle()
    assert first.post(ann, "again").status_code == 403
    second = first.again()
    assert first.again().code == second.code
    plan = "title", "rules", "pairing", "minutes", "rounds_of_games", "real_tiles", "season_id"
    assert all(getattr(first.night, name) == getattr(second.night, name) for name in plan)
    assert texts(second.get(ann), ".standings tbody th") == ["Bo & Di", "Cy & Ann"]
    assert (len(second.night.entrants), "You’re in, Ann" in words(second.get(ann))) == (4, True)
    for page in (first.get(Person()), second.get(Person()), ann.client.get("/club/")):
        assert f'href="{season_url(first)}"' in page.text
    for typed in (first.night.season_code.lower(), f"See https://example.org{season_url(first)}"):
        assert Client().get("/find/", {"code": typed}).url == season_url(first)
    assert Client().get("/s/BBBBBBBB/").status_code == 404


@pytest.mark.parametrize(
    "plan",
    [
        {"pairing": "singles"},
        pytest.param({"pairing": "pairs"}, marks=slow),
        pytest.param({"pairing": "changing"}, marks=slow),
        pytest.param({"variant": "train", "players": 4}, marks=slow),
    ],
)
def test_a_season_equals_the_sum_of_its_nights_also_after_corrections_and_joins(plan):
    random = Random(7)

    def play(evening):
        return evening.start().settle(random).start().settle(random)

    first = play(RealEvening(9, **plan))
    second = play(tick(first.again(), missing=["N0", "N1"], newcomers="Nought\nNew"))
    third = second.again()
    assert not {"N0", "N1"} & set(third.names_in())
    nights = [first, second, play(tick(third, missing=["N2"], newcomers="n1"))]
    before = season_of(first)
    assert before == sum_of(nights)
    assert [before[name][0] for name in ("N0", "N1", "N2", "N3", "New")] == [1, 2, 2, 3, 2]

    first.enter(first.night.tables[0], *[500, 0, 1, 2][: len(first.night.rules.sides)])
    second.do("results/2/1/void")
    assert before != season_of(first) == sum_of(nights)

    assert "Are N0 and Nought one person?" in words(join(third, "N0", "Nought"))
    assert "Nought" in season_of(first)
    assert join(third, "N0", "Nought", sure="on").status_code == 302
    assert season_of(first) == sum_of(nights, {"Nought": "N0"})
    assert season_of(first)["N0"][0] == 3
    assert "Nought" not in words(third.again().get(third.organiser, "who-came/"))
    page = Client().get(season_url(first))
    assert texts(page, ".standings tbody bdi") == list(season_of(first))


@slow
def test_a_season_of_games_on_phones_counts_forfeits_and_bots_as_its_nights_do():
    first = Evening(5, rounds_of_games=1, **QUICK).start().play()
    second = first.again().start()
    second.do("leave", by=second.people[0]).play()
    assert season_of(first) == sum_of([first, second])


@slow
def test_a_bye_of_someone_who_never_came_can_be_voided_even_once_the_night_is_over():
    first = RealEvening(5, rounds_of_games=1).start().settle()
    second = first.again().start().settle()
    [absent], before = second.night.byes_of(1), season_of(first)
    route = f"players/{absent.id}/byes/1/void"
    assert route in second.get(second.organiser, f"players/{absent.id}/").text
    assert second.post(Person(), route).status_code == 403
    after = season_of(second.do(route).do(route))
    assert after == before | {absent.name: sum_of([first])[absent.name]} != before


@slow
def test_only_changes_to_the_roster_are_saved_and_a_refusal_loses_none():
    second = RealEvening(5, rounds_of_games=1).start().settle().again()
    everyone = [entrant.id for entrant in second.night.present]
    tick(second, missing=["N0"])
    stale = {"shown": everyone, "came": everyone[:-1]}
    refused = second.post(second.organiser, "who-came", **stale, name="x" * 30)
    assert (refused.status_code, len(texts(refused, "[checked]"))) == (422, 4)
    assert texts(refused, "textarea") == ["x" * 30]
    assert second.do("who-came", **stale).names_in() == ["N1", "N2", "N3"]


@slow
def test_the_organiser_is_told_of_a_regular_typed_as_new_and_of_a_late_untick():
    second = RealEvening(rounds_of_games=1).start().settle().again()
    tick(second, missing=["N0"])
    tick(second, newcomers="n0")
    assert "Already on the list, and now ticked: n0." in words(second.get(second.organiser))
    tick(second.start(), missing=["N1"])
    assert "still in: N1." in words(second.get(second.organiser))


@slow
def test_a_join_is_the_organisers_and_not_for_two_who_played_at_once():
    first = RealEvening(rounds_of_games=1).start().settle()
    second = first.again()
    second.arrive("Ann")
    assert join(second, "N0", "Ann", by=second.people[0], sure="on").status_code == 403
    assert join(second, "N0", "N0", sure="on").status_code == 422
    assert join(second, "N0", "N1", sure="on").status_code == 409
    assert "on the phone that is now Ann" in words(join(second, "N0", "Ann"))
    assert len(second.night.entrants) == 5


@slow
def test_a_join_or_a_corrected_name_on_a_nights_page_reaches_the_season():
    first = RealEvening(rounds_of_games=1).start().settle()
    second = tick(first.again(), missing=["N0"], newcomers="Zero").start().settle()
    third = second.again()
    third.do(f"players/{third.id_of('N0')}/join-two", other=third.id_of("Zero"), sure="on")
    first.do(f"players/{first.id_of('N1')}/rename", name="=One")
    assert season_of(first) == sum_of([first, second], {"Zero": "N0", "N1": "'=One"})


@slow
def test_a_phone_that_was_lent_goes_back_for_the_next_night_weeks_later(pass_time):
    first = RealEvening(3, rounds_of_games=1)
    ann = first.arrive("Ann")
    page = first.get(first.organiser, f"players/{first.id_of('N0')}/new-phone/")
    ann.client.post(page.context["link"])
    assert first.night.entrant_of(ann.id).name == "N0"
    first.start().settle()
    pass_time(days=14)
    run_housekeeping()
    assert first.again().night.entrant_of(ann.id).name == "Ann"


@slow
def test_forget_me_on_a_former_phone_finds_the_name_weeks_later(pass_time):
    evening = RealEvening(3, rounds_of_games=1)
    ann = evening.arrive("Ann")
    evening.move(ann, Person())
    evening.start().settle()
    pass_time(days=14)
    run_housekeeping()
    accounts.forget(ann.id)
    assert set(evening.standings()) == {"N0", "N1", "N2", "Unnamed player"}


@slow
@pytest.mark.parametrize("remove", [accounts.forget, moderation.blank_player])
def test_a_name_goes_from_the_whole_season_even_from_nights_played_with_no_phone(remove):
    first = RealEvening(rounds_of_games=1).start().settle()
    second = first.again()
    ann = second.arrive("Ann")
    join(second, "N0", "Ann", sure="on")
    before = season_of(second.start().settle())
    remove(ann.id)
    before["Unnamed player"] = before.pop("N0")
    assert season_of(first) == before
    assert not Entrant.objects.filter(name__in=["N0", "Ann"]).exists()
    assert second.again().names_in() == ["N1", "N2", "N3"]


@slow
def test_a_season_outlasts_its_games_while_the_club_still_meets(settings, monkeypatch):
    settings.KEEP_DAYS, began = 30, timezone.now()

    def clean_up_after(days):
        monkeypatch.setattr(timezone, "now", lambda: began + timedelta(days=days))
        run_housekeeping()

    first = Evening(3, rounds_of_games=1, **QUICK).do("add", name="No phone").start().settle()
    second = first.again()
    clean_up_after(25)
    before = season_of(second.start().settle())
    clean_up_after(50)
    assert (season_of(first), Room.objects.count()) == (before, 2)
    assert first.get(first.organiser).status_code == 200
    clean_up_after(56)
    assert [model.objects.count() for model in (Season, Night, Room)] == [0] * 3


@slow
def test_the_host_finds_a_seasons_organiser_and_the_admin_reviews_and_deletes_it():
    second = RealEvening(5, rounds_of_games=1).start().settle().again().start()
    season, boss = Season.objects.get(), signed_in(User.objects.create_superuser("boss"))
    owners = [pk for kind in ownership.every_kind() for pk in kind.players_of(season.code)]
    assert owners == [second.organiser.id]
    listed, chosen = "/admin/games/season/", {"_selected_action": season.pk, "confirmed": 1}
    assert texts(boss.get(listed, {"q": "thurs"}), ".field-code") == [season.code]
    page = boss.get(f"{listed}{season.pk}/change/")
    assert texts(page, "[aria-label=Standings] tbody th") == list(season_of(second))
    assert "Bye" in words(boss.get(f"/admin/games/night/{second.night.id}/change/"))
    boss.post(listed, {"action": "blank", **chosen})
    assert "Thursday" not in Client().get(season_url(second)).text
    boss.post(listed, {"action": "erase", **chosen})
    assert (Season.objects.count(), Night.objects.count()) == (0, 0)


@slow
@pytest.mark.django_db(transaction=True)
def test_a_season_is_restored_from_a_backup_and_goes_on():
    first = RealEvening(5, rounds_of_games=1).start().settle()
    second = first.again().start()
    backups.save(file := io.BytesIO())
    for model in (Night, Season, Player):
        model.objects.all().delete()
    backups.restore(io.BytesIO(file.getvalue()))
    assert season_of(second.settle()) == sum_of([first, second])
    assert {row[0] for row in season_of(first).values()} == {2}


@slow
@pytest.mark.django_db(transaction=True)
def test_taps_at_once_open_one_next_night_and_save_one_result():
    first = RealEvening(rounds_of_games=1).start()
    table, organiser = first.night.tables[0], first.organiser.id
    saves = (partial(results.enter, first.code, organiser, table, [n, 0], shown="") for n in (1, 2))
    assert set(at_once(*saves)) == {None, NightRefusal.RESULT_CHANGED}
    at_once(*[partial(services.open_next, first.code, organiser)] * 3)
    assert (Season.objects.count(), Night.objects.count()) == (1, 2)
