from typing import Any

from django.db import migrations, models
from django.db.models import Func, OuterRef, Subquery


def count_rounds_won(apps: Any, editor: Any) -> None:
    rounds = apps.get_model("games", "Round").objects.using(editor.connection.alias)
    earlier = rounds.filter(
        game=OuterRef("game"), number__lt=OuterRef("number"), winner__isnull=False
    )
    count = Subquery(earlier.order_by().values(count=Func("pk", function="COUNT")))
    rounds.filter(number__gt=1).update(rounds_won=count)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_absence"),
    ]

    operations = [
        migrations.AddField(
            model_name="round",
            name="rounds_won",
            field=models.PositiveSmallIntegerField(
                default=0, help_text="How many of the game's earlier rounds had a winner."
            ),
        ),
        migrations.RunPython(count_rounds_won, migrations.RunPython.noop),
    ]
