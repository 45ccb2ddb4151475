import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_retire_players"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="request_end",
            field=models.CharField(
                blank=True,
                choices=[
                    ("cancelled", "Cancelled"),
                    ("declined", "Declined"),
                    ("seat-gone", "Seat Gone"),
                    ("holder-back", "Holder Back"),
                ],
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="setback",
            field=models.CharField(
                blank=True, choices=[("stopped", "Stopped"), ("deleted", "Deleted")], max_length=8
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="attention",
            field=models.PositiveSmallIntegerField(
                choices=[(0, "Attentive"), (1, "Warned"), (2, "Idle")], default=0
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="taken_from",
            field=models.ForeignKey(
                help_text="They may take it back.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.member",
            ),
        ),
        migrations.AddField(
            model_name="seatchange",
            name="score",
            field=models.IntegerField(
                help_text="The seat's by then. Old rows have none.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="member",
            name="declined",
            field=models.BooleanField(default=False, help_text="They have been turned down."),
        ),
        migrations.AlterField(
            model_name="member",
            name="presence",
            field=models.PositiveSmallIntegerField(
                choices=[
                    (0, "Here"),
                    (7, "Away"),
                    (20, "Absent"),
                    (60, "Long Absent"),
                    (120, "Gone"),
                ],
                default=0,
            ),
        ),
    ]
