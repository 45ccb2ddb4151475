"""Options as JSON, signed scores with their reasons, and tables of eight."""

from typing import Any

from django.db import migrations, models
from django.db.models import F, Q
from django.db.models.functions import JSONObject


class OneRebuild(migrations.SeparateDatabaseAndState):
    """Changes to one table, the last of which adds a check constraint.

    SQLite would copy the whole table for each. Its copy for the last makes all the others too.
    """

    def __init__(self, *operations: Any) -> None:
        super().__init__(operations, operations)

    def database_forwards(self, app_label: str, editor: Any, before: Any, after: Any) -> None:
        if editor.connection.vendor == "sqlite":
            self.database_operations[-1].database_forwards(app_label, editor, after, after)
        else:
            super().database_forwards(app_label, editor, before, after)


def fill_new_columns(apps: Any, editor: Any) -> None:
    Game, Move, Score, Seat = (
        apps.get_model("games", m) for m in ("Game", "Move", "Score", "Seat")
    )
    Game.objects.update(options=JSONObject(target="target", reserve="reserve", opening="opening"))
    Score.objects.update(by_reason=JSONObject(count="in_play", hands=F("points") - F("in_play")))
    # A seat's score used to leave out the round that had not ended.
    in_play = Move.objects.filter(round__ended_at=None, points__gt=0)
    for game, teams, seat, points in list(
        in_play.values_list("round__game", "round__game__teams", "seat", "points")
    ):
        side = [seat, (seat + 2) % 4] if teams else [seat]
        Seat.objects.filter(game=game, index__in=side).update(score=F("score") + points)
    if editor.connection.vendor == "postgresql":
        editor.connection.check_constraints()  # It alters no table that has checks still to run.


def check(model: str, name: str, condition: Q) -> migrations.AddConstraint:
    return migrations.AddConstraint(model, models.CheckConstraint(condition=condition, name=name))


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.AddField("game", "options", models.JSONField(null=True)),
        migrations.AddField("score", "by_reason", models.JSONField(null=True)),
        # Only an empty database is ever taken back, to restore an older backup into it.
        migrations.RunPython(fill_new_columns, migrations.RunPython.noop),
        OneRebuild(
            migrations.RemoveConstraint("game", "game_players"),
            migrations.RemoveConstraint("game", "game_target"),
            migrations.RemoveConstraint("game", "game_reserve"),
            migrations.RemoveConstraint("game", "game_opening"),
            migrations.RemoveField("game", "target"),
            migrations.RemoveField("game", "reserve"),
            migrations.RemoveField("game", "opening"),
            migrations.AlterField(
                "game", "options", models.JSONField(help_text="Those that have no column.")
            ),
            check("game", "game_players", Q(players__range=(2, 8))),
        ),
        OneRebuild(
            migrations.RemoveConstraint("seat", "seat_index"),
            migrations.AlterField(
                "seat", "score", models.IntegerField(default=0, help_text="After the latest move.")
            ),
            check("seat", "seat_index", Q(index__lt=8)),
        ),
        OneRebuild(
            migrations.RemoveConstraint("hand", "hand_seat"),
            migrations.AlterField(
                "hand",
                "banked",
                models.IntegerField(help_text="The seat's score before the round."),
            ),
            check("hand", "hand_seat", Q(seat__lt=8)),
        ),
        OneRebuild(
            migrations.RemoveConstraint("move", "move_seat"),
            migrations.RemoveField("move", "points"),
            check("move", "move_seat", Q(seat__lt=8)),
        ),
        OneRebuild(
            migrations.RemoveConstraint("score", "score_adds_up"),
            migrations.RemoveField("score", "in_play"),
            migrations.AlterField("score", "points", models.SmallIntegerField()),
            migrations.AlterField("score", "total", models.IntegerField()),
            migrations.AlterField(
                "score", "by_reason", models.JSONField(help_text="The points, by their reason.")
            ),
            check("score", "score_seat", Q(seat__lt=8)),
        ),
    ]
