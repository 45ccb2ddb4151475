"""Gathers the mistakes of the reviews that were made before there was anywhere to put them."""

from django.apps.registry import Apps
from django.db import migrations


def gather(apps: Apps, schema_editor: object) -> None:
    mistake = apps.get_model("games", "Mistake")
    choices = apps.get_model("games", "ReviewedChoice").objects.filter(by_holder=True)
    # There is an accuracy for each person who had a reviewed seat, and a device, to themselves.
    reviewed = apps.get_model("games", "Accuracy").objects.exclude(sitting__player=None)
    for accuracy in reviewed.select_related("sitting__seat").iterator():
        seat, player_id = accuracy.sitting.seat, accuracy.sitting.player_id
        sittings = seat.changes.filter(kind__in=("sat", "took-over")).order_by("pk")
        holders = list(sittings.values_list("round", "moves", "player"))
        rows = choices.filter(review__game=seat.game_id, seat=seat.index)
        found = []
        for pk, number, action, (size, error) in rows.values_list("pk", "round", "action", "gap"):
            so_far = [who for *since, who in holders if since < [number, action]]
            if round(size, 1) >= 3 and size > 3.5 * error and so_far[-1:] == [player_id]:
                found.append(mistake(player_id=player_id, choice_id=pk))
        mistake.objects.bulk_create(found, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0024_learning"),
    ]

    operations = [migrations.RunPython(gather, migrations.RunPython.noop)]
