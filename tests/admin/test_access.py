import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.utils import timezone

from tests.admin.pages import GAMES, PLAYERS, page_of
from tests.servers import ROOT, Server
from tests.tables import Person, against_bots

pytestmark = pytest.mark.django_db


def sign_in(client, password, address="192.0.2.1"):
    fields = {"username": "boss", "password": password}
    return client.post("/admin/login/", fields, REMOTE_ADDR=address)


def test_players_and_staff_without_permission_see_no_game(bystander):
    ann = Person("Ann")
    for url in (GAMES, page_of(against_bots(ann)), PLAYERS, f"{PLAYERS}{ann.id}/change/"):
        assert ann.client.get(url).url.startswith("/admin/login/")
        assert bystander.get(url).status_code == 403
    assert "Games a day" not in bystander.get("/admin/").text


@pytest.mark.parametrize(
    ("address", "neighbour"),
    [("192.0.2.1", "192.0.2.1"), ("2001:db8::1", "2001:db8::2"), ("", "")],
)
def test_five_wrong_passwords_lock_an_address_out_for_a_while(client, address, neighbour):
    User.objects.create_superuser("boss", password="right")
    answers = [sign_in(client, "wrong", address).status_code for _ in range(5)]
    assert answers == [200, 200, 200, 200, 429]
    refused = sign_in(client, "right", neighbour)
    assert refused.status_code == 429
    assert "Try again in 15 minutes" in refused.text
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=16))
    assert sign_in(client, "right", address).status_code == 302


def test_someone_elses_guesses_do_not_lock_the_admin_out(client):
    User.objects.create_superuser("boss", password="right")
    for _ in range(5):
        sign_in(client, "wrong")
    assert sign_in(client, "right", "192.0.2.2").status_code == 302


@pytest.mark.slow
def test_the_first_account_and_the_reviewers_are_made_in_a_new_data_folder(tmp_path):
    folder = tmp_path / "new"
    environment = Server(tmp_path, DOMINOES_DATA_DIR=str(folder)).environment
    command = [sys.executable, ROOT / "manage.py", "createsuperuser", "--noinput"]
    subprocess.run([*command, "--username=boss", "--email="], env=environment, check=True)
    with closing(sqlite3.connect(folder / "dominoes.sqlite3")) as database:
        assert database.execute("SELECT username FROM auth_user").fetchall() == [("boss",)]
        assert database.execute("SELECT count(*) FROM auth_group_permissions").fetchone() == (5,)
