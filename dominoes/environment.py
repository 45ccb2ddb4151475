"""Reading settings from the environment. A bad value stops start-up and names itself."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

_SWITCH = {
    **dict.fromkeys(("on", "1", "true", "yes"), True),
    **dict.fromkeys(("off", "0", "false", "no"), False),
}


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str, default: bool = False) -> bool:
    value = text(name).lower()
    if value and value not in _SWITCH:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return _SWITCH.get(value, default)


def number(name: str, default: int, least: int = 0) -> int:
    value = text(name)
    if value and not (value.isdecimal() and int(value) >= least):
        raise ImproperlyConfigured(f"{name} must be a whole number from {least}, not {value!r}.")
    return int(value) if value else default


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
        }
    else:
        config["OPTIONS"] = {"connect_timeout": 3, **config.get("OPTIONS", {})}
    return config
