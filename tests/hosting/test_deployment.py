"""The files and settings of a public server."""

import logging
import os
import subprocess
import sys
from ipaddress import ip_network
from pathlib import Path

import pytest
import yaml
from django.contrib.sessions.models import Session
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from dominoes import environment, logs
from dominoes.server import proxies
from games.services.people.players import new_token
from tests.hosting.backends import program
from tests.hosting.browsers import Browser
from tests.servers import ROOT, Server, environment_for

SECRETS = {"DOMINOES_SECRET_KEY": "0123456789abcdef" * 4, "POSTGRES_PASSWORD": "f00d"}


def compose(**variables):
    command = [program("docker-compose", "docker-compose"), "config"]
    variables["PATH"] = os.environ["PATH"]
    return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)


@pytest.mark.parametrize("lacking", SECRETS)
def test_compose_has_no_default_secret(lacking):
    result = compose(**{**SECRETS, lacking: ""})
    assert result.returncode
    assert lacking in result.stderr


@pytest.mark.slow
def test_check_deploy_is_clean_with_what_compose_gives_the_app(tmp_path):
    app = yaml.safe_load(compose(DOMAIN="dominoes.example", **SECRETS).stdout)["services"]["app"]
    assert app["deploy"]["replicas"] == 2
    assert "ports" not in app
    command = [part.replace("$$", "$") for part in app["entrypoint"]]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}"
    variables = environment_for(tmp_path, PATH=path, **app["environment"])
    checks = ["check", "--deploy", "--fail-level=WARNING"]
    assert b"no issues" in subprocess.check_output([*command, *checks], env=variables)


def test_compose_builds_the_caddyfile_into_an_image_and_publishes_http3():
    """Compose restarts a service whose image has changed, but not one whose mounted file has."""
    caddy = yaml.safe_load(compose(**SECRETS).stdout)["services"]["caddy"]
    stages = (ROOT / "Dockerfile").read_text().split("FROM ")
    (stage,) = (each for each in stages[:-1] if f" AS {caddy['build']['target']}\n" in each)
    assert "COPY Caddyfile /etc/caddy/Caddyfile" in stage
    assert "!Caddyfile" in (ROOT / ".dockerignore").read_text().split()
    assert "Caddyfile" not in str(caddy["volumes"])
    assert "udp" in str(caddy["ports"])
    assert all("0.0.0.0" in str(port) for port in caddy["ports"])  # No IPv6: see the file.


def test_the_health_check_leaves_nothing_behind(client, db):
    assert client.get("/healthz").status_code == 200
    assert not Session.objects.exists()


def test_the_health_check_fails_when_the_database_takes_no_writes(client, db):
    on_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA query_only = ON" if on_sqlite else "SET TRANSACTION READ ONLY")
        statuses = [client.get(path).status_code for path in ("/healthz", "/healthz?reading")]
        if on_sqlite:
            cursor.execute("PRAGMA query_only = OFF")
    assert statuses == [503, 200]


@pytest.mark.parametrize("site", [":80", "dominoes.example"])
def test_caddy_accepts_its_file(site, tmp_path):
    command = [program("caddy", "caddy"), "validate", "--config", ROOT / "Caddyfile"]
    subprocess.run(command, env={"SITE": site, "HOME": tmp_path}, check=True)


@pytest.fixture
def behind_https(tmp_path):
    with Server(tmp_path, DOMINOES_HTTPS="on", DOMINOES_TRUSTED_PROXIES="127.0.0.1") as server:
        yield server


@pytest.mark.slow
async def test_behind_https_cookies_are_secure_and_plain_requests_are_sent_on(behind_https, tidy):
    port = behind_https.port
    secure = {"X-Forwarded-Proto": "https", "Origin": f"https://127.0.0.1:{port}"}
    answer = await tidy(Browser(port, headers=secure)).post("/games/", htmx=False, mode="bots")
    assert answer.status == 302
    assert "Secure" in answer.headers["set-cookie"]
    assert answer.headers["strict-transport-security"] == "max-age=31536000"
    assert "default-src 'self'" in answer.headers["content-security-policy"]
    assert "unsafe" not in answer.headers["content-security-policy"]

    plain = tidy(Browser(port, headers={"X-Forwarded-Proto": "http"}))
    assert (await plain.get("/")).headers["location"] == f"https://127.0.0.1:{port}/"
    assert (await plain.get("/healthz")).status == 200


@pytest.mark.parametrize(
    ("trusted", "forwarded", "client", "scheme"),
    [
        ([], "198.51.100.7", "127.0.0.1", "http"),
        (["127.0.0.2"], "198.51.100.7", "127.0.0.1", "http"),
        (["127.0.0.1"], "198.51.100.7", "198.51.100.7", "https"),
        (["127.0.0.1"], "203.0.113.9, 198.51.100.7", "198.51.100.7", "https"),
        (["127.0.0.0/8"], "203.0.113.9, 198.51.100.7, 127.0.0.2", "198.51.100.7", "https"),
        (["127.0.0.1"], "", "127.0.0.1", "https"),
    ],
)
def test_forwarding_headers_count_only_from_named_proxies(
    settings, trusted, forwarded, client, scheme
):
    settings.TRUSTED_PROXIES = [ip_network(network) for network in trusted]
    headers = [(b"x-forwarded-for", forwarded.encode()), (b"x-forwarded-proto", b"https")]
    scope = proxies.as_sent({"type": "http", "client": ("127.0.0.1", 9), "headers": headers})
    assert (scope["client"][0], scope["scheme"]) == (client, scheme)


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("DOMINOES_KEEP_DAYS", "0", environment.days),
        ("DOMINOES_KEEP_DAYS", "a week", environment.days),
        ("DOMINOES_TRUSTED_PROXIES", "caddy", environment.networks),
        ("REDIS_URL", "localhost:6379", lambda _: environment.redis()),
        ("DATABASE_URL", "mysql://me:secret@localhost/games", lambda _: environment.database(ROOT)),
        ("DATABASE_URL", "postgres://me:secret@localhost", lambda _: environment.database(ROOT)),
    ],
)
def test_a_bad_value_names_its_setting_but_no_password(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as error:
        read(name)
    assert "secret" not in str(error.value)


@pytest.mark.django_db
def test_pages_are_compressed_but_answers_to_htmx_are_not(client):
    headers = {"Accept-Encoding": "gzip"}
    assert client.get("/", headers=headers)["Content-Encoding"] == "gzip"
    assert "Content-Encoding" not in client.get("/", headers={**headers, "HX-Request": "true"})


def record(message, created=0.0):
    return logging.makeLogRecord({"msg": message, "created": created})


def test_log_lines_lose_tokens_tiles_and_quoted_rows():
    line = f"2030-01-02 /continue/{new_token()}/ <6-5> 1-2-3 (4, 4)\nDETAIL: Row (7, salt)"
    assert logs.ScrubbingFormatter().format(record(line)) == (
        "2030-01-02 /continue/[token]/ <[tile]> [tile] [tile]\nDETAIL: [row]"
    )


def test_a_repeated_line_is_logged_once_in_a_while():
    lines = [("down", 100), ("down", 101), ("up", 102), ("down", 101 + logs.QUIET_SECONDS)]
    passes = logs.RepeatFilter().filter
    assert [passes(record(*line)) for line in lines] == [True, False, True, True]


def test_the_log_masks_tiles_of_two_digits_but_not_dates():
    line = logs.ScrubbingFormatter().format(record("12-10 on (11, 3), 2026-12-25"))
    assert line == "[tile] on [tile], 2026-12-25"
