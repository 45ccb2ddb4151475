"""Fill in, for nights that are already stored, what the new columns say of them."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F


def keep_decided_results(apps: Apps, schema_editor: object) -> None:
    apps.get_model("games", "Table").objects.exclude(decision="").update(plain_difference=True)


def mark_no_shows(apps: Apps, schema_editor: object) -> None:
    members = apps.get_model("games", "Member").objects.filter(room__occasion="night")
    members.filter(seen_at__lte=F("room__games__started_at")).update(no_show=True)


def find_former_players(apps: Apps, schema_editor: object) -> None:
    """Whoever else sat in the night under an entrant's name was them, on another phone."""
    changes = apps.get_model("games", "SeatChange").objects.exclude(player=None).exclude(name="")
    for entrant in apps.get_model("games", "Entrant").objects.exclude(name=""):
        theirs = changes.filter(seat__game__room__table__night=entrant.night_id, name=entrant.name)
        players = set(theirs.values_list("player", flat=True)) - {entrant.player_id}
        entrant.former_players.add(*players)


def restore_lenders(apps: Apps, schema_editor: object) -> None:
    """An entrant whose phone was lent had no player, and so could not be put back in."""
    for entrant in apps.get_model("games", "Entrant").objects.filter(player=None).exclude(name=""):
        entrant.player = apps.get_model("games", "Player").objects.create()
        entrant.save(update_fields=["player"])


class Migration(migrations.Migration):
    dependencies = [("games", "0012_handovers")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (keep_decided_results, mark_no_shows, find_former_players, restore_lenders)
    ]
