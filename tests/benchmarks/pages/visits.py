"""A visit to every address."""

from . import club, people, tables


def everything(site):
    for part in (people, tables, club):
        for visit in part.VISITS:
            visit(site)
