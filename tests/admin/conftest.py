from random import Random

import pytest
from django.contrib.auth.models import Group, User
from django.test import Client

from games.engine import Deal
from games.services import rounds


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch):
    random = Random(0)
    monkeypatch.setattr(rounds, "shuffle", lambda rules, n: Deal.shuffled(rules, random, n))


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.fixture
def boss(db):
    return signed_in(User.objects.create_superuser("boss"))


@pytest.fixture
def reviewer(db):
    user = User.objects.create_user("reviewer", is_staff=True)
    user.groups.add(Group.objects.get(name="Reviewers"))
    return signed_in(user)


@pytest.fixture
def bystander(db):
    """Staff with no permissions."""
    return signed_in(User.objects.create_user("bystander", is_staff=True))
