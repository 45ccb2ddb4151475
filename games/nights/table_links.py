"""A table's own link, with which anyone can give its score at a night with real tiles."""

from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from .facts import NightFacts, TableFacts


def link_to(night: NightFacts, table: TableFacts) -> str:
    parts = [night.code, table.round, table.number, _token(night, table)]
    return reverse("night-table-link", args=parts)


def is_valid(token: str, night: NightFacts, table: TableFacts) -> bool:
    return constant_time_compare(token, _token(night, table))


def _token(night: NightFacts, table: TableFacts) -> str:
    which = f"{night.code} {table.round} {table.number}"
    return salted_hmac("a night's table", which, algorithm="sha256").hexdigest()[:24]
