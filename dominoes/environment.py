"""Reading settings from the environment. A bad value stops start-up and names itself."""

import os
import re
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from .files import PrivateSQLite

_SWITCH = {
    **dict.fromkeys(("on", "1", "true", "yes"), True),
    **dict.fromkeys(("off", "0", "false", "no"), False),
}
_ORIGIN = re.compile(r"(https?://)?((?:\*\.)?[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]{1,5})?)/?")


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str, default: bool = False) -> bool:
    value = text(name).lower()
    if value and value not in _SWITCH:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return _SWITCH.get(value, default)


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def days(name: str) -> int | None:
    value = text(name)
    if value and not (value.isdecimal() and len(value) <= 5 and int(value)):
        raise ImproperlyConfigured(f"{name} must be from 1 to 99999 days, not {value!r}.")
    return int(value) if value else None


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word, strict=False) for word in words(name)]
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} must list addresses or networks, such as 127.0.0.1, not {text(name)!r}."
        ) from None


def origins(name: str) -> list[str]:
    """Hosts, each with its scheme, which is https unless it is given."""
    found = [_ORIGIN.fullmatch(word.lower()) for word in words(name)]
    if not all(found):
        raise ImproperlyConfigured(
            f"{name} must list hosts, such as push.example.org, not {text(name)!r}."
        )
    return [(each[1] or "https://") + each[2].removesuffix(":443") for each in found if each]


def url(name: str, *schemes: str) -> str:
    value = text(name)
    try:
        parts = urlsplit(value)
        fine = parts.scheme in schemes and parts.port != 0
    except ValueError:
        fine = False
    if value and not fine:
        # The value is not repeated: it may hold a password.
        raise ImproperlyConfigured(f"{name} must be an address that starts {schemes[0]}://.")
    return value


def redis() -> str:
    address = url("REDIS_URL", "redis", "rediss", "unix")
    if address:
        _need("channels_redis", "REDIS_URL")
    return address


def database(data_dir: Path) -> dict[str, Any]:
    address = url("DATABASE_URL", "postgres", "postgresql", "sqlite")
    config: dict[str, Any] = (
        environ.Env.db_url_config(address)
        if address
        else {"ENGINE": "django.db.backends.sqlite3", "NAME": data_dir / "dominoes.sqlite3"}
    )
    # A fixed set of threads does all the database work, and each keeps its connection.
    config.update(CONN_MAX_AGE=None, CONN_HEALTH_CHECKS=True)
    if "sqlite" in config["ENGINE"]:
        config["OPTIONS"] = {
            # A deferred transaction that later writes fails at once, whatever the timeout.
            "transaction_mode": "IMMEDIATE",
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "timeout": 10,
            "factory": PrivateSQLite,
        }
    else:
        _need("psycopg", "DATABASE_URL")
        if not config["NAME"]:
            raise ImproperlyConfigured("DATABASE_URL must end with the name of a database.")
        # Without the second, a database that vanishes from the network holds a thread for minutes.
        patience = {"connect_timeout": 3, "tcp_user_timeout": 10_000}
        config["OPTIONS"] = {**patience, **config.get("OPTIONS", {})}
    return config


def _need(module: str, name: str) -> None:
    if not find_spec(module):
        raise ImproperlyConfigured(f'{name} needs the server extra: pip install ".[server]".')
