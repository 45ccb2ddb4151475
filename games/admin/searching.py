"""Searching by part of a name, which no index can help with."""

from typing import Any

from django.db.models import Q, QuerySet

FEW = 900


def name_contains(term: str) -> Q:
    """SQLite ignores case only in ASCII, so other letters are tried in each usual case."""
    spellings = {term} if term.isascii() else {term, term.lower(), term.title(), term.upper()}
    return Q(*(("name__icontains", spelling) for spelling in spellings), _connector=Q.OR)


def among(ids: QuerySet[Any, tuple[Any]]) -> Q:
    """A list page runs its filter four times, so a search that finds little is run only once."""
    found = [pk for (pk,) in ids[: FEW + 1]]
    return Q(pk__in=found if len(found) <= FEW else ids)
