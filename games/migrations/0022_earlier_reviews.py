"""Splits each stored review, which was of a whole game, into one for each seat."""

from django.apps.registry import Apps
from django.db import migrations


def split_by_seat(apps: Apps, schema_editor: object) -> None:
    reviews = apps.get_model("games", "Review").objects
    seats = apps.get_model("games", "Seat").objects
    for pk in list(reviews.values_list("pk", flat=True)):
        whole = reviews.get(pk=pk)
        for seat in seats.filter(game=whole.game_id, index__gt=0).values_list("index", flat=True):
            own = reviews.create(
                game_id=whole.game_id,
                seat=seat,
                rounds=whole.rounds,
                round_ends=[chances[seat] for chances in whole.round_ends],
                moves=whole.moves,
                due_at=whole.due_at,
            )
            whole.choices.filter(seat=seat).update(review=own)
        whole.round_ends = [chances[0] for chances in whole.round_ends]
        whole.save()


def forget_reviews(apps: Apps, schema_editor: object) -> None:
    """Going back, a game may have only one. It is worked out again when it is asked for."""
    apps.get_model("games", "Review").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0021_reviews_by_seat"),
    ]

    operations = [migrations.RunPython(split_by_seat, forget_reviews)]
