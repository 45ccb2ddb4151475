from games.models import Player
from games.services.people import ownership


def test_every_relation_to_a_player_is_looked_after_once():
    relations = (each for each in Player._meta.get_fields(include_hidden=True) if each.auto_created)
    stored = [
        f"{each.related_model.__name__}.{each.field.name}"
        for each in relations
        if each.is_relation and not each.related_model._meta.auto_created
    ]
    declared = [name for holdings in ownership.every_kind() for name in holdings.relations]
    assert sorted(declared) == sorted(stored)
