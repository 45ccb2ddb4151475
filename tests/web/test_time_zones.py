from datetime import UTC, datetime

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from games.models import Game
from games.web.time_zones import COOKIE
from tests.history.playing import play_game
from tests.markup import words
from tests.tables import against_bots


@pytest.fixture
def code(ann):
    """A game played on the evening of 3 March in the Americas."""
    code = against_bots(ann, target=None)
    play_game(code)
    Game.objects.update(started_at=datetime(2026, 3, 4, 2, 30, tzinfo=UTC))
    return code


@pytest.mark.parametrize(
    ("zone", "day", "time"),
    [
        ("America/Puerto_Rico", "March 3, 2026", "March 3, 2026, 10:30 p.m."),
        ("America/Buenos_Aires", "March 3, 2026", "March 3, 2026, 11:30 p.m."),
        *(
            (unknown, "March 4, 2026 UTC", "March 4, 2026, 2:30 a.m. UTC")
            for unknown in ("", "America", "Mars/Olympus", "../UTC")
        ),
    ],
)
def test_a_date_is_the_players_own_or_else_says_utc(ann, code, zone, day, time):
    ann.client.cookies[COOKIE] = zone
    assert f"{day} · Finished" in words(ann.get(code, "replay/"))
    assert f'title="{time}"' in ann.client.get("/history/").text
    assert timezone.get_current_timezone_name() == "UTC"


def test_the_admin_stays_in_utc(client, code):
    client.force_login(User.objects.create_superuser("boss"))
    client.cookies[COOKIE] = "America/Puerto_Rico"
    page = client.get(f"/admin/games/game/{Game.objects.get().pk}/change/")
    assert "2026-03-04 02:30:00" in page.text
