"""Give a score to the seat changes that the first release stored without one."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models import Exists, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce


def fill_scores(apps: Apps, schema_editor: object) -> None:
    """It is the seat's total after the last round that had ended by then."""
    changes = apps.get_model("games", "SeatChange").objects.filter(score=None)
    changes.filter(round=0).update(score=0)
    seats, scores, moves = (apps.get_model("games", name) for name in ("Seat", "Score", "Move"))
    seat = seats.objects.filter(pk=OuterRef(OuterRef("seat")))
    later = moves.objects.filter(round=OuterRef("round"), number__gt=OuterRef(OuterRef("moves")))
    ended = scores.objects.filter(
        Q(round__number__lt=OuterRef("round")) | Q(~Exists(later), round__number=OuterRef("round")),
        round__game=Subquery(seat.values("game")),
        seat=Subquery(seat.values("index")),
    )
    total = ended.order_by("-round__number").values("total")[:1]
    changes.update(score=Coalesce(Subquery(total), 0))


class Migration(migrations.Migration):
    dependencies = [("games", "0015_earlier_results")]

    operations = [
        migrations.RunPython(fill_scores, migrations.RunPython.noop),
        migrations.AlterField(
            model_name="seatchange",
            name="score",
            field=models.IntegerField(default=0, help_text="The seat's by then."),
        ),
    ]
