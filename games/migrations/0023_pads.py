import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0022_earlier_reviews"),
    ]

    operations = [
        migrations.CreateModel(
            name="Pad",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=16, unique=True)),
                ("title", models.CharField(blank=True, max_length=100)),
                (
                    "link_token",
                    models.CharField(blank=True, help_text="Of the writers' link.", max_length=64),
                ),
                ("players", models.PositiveSmallIntegerField()),
                ("options", models.JSONField()),
                ("names", models.TextField(help_text="A line for each seat.")),
                ("rounds", models.JSONField(default=list)),
                (
                    "over",
                    models.BooleanField(
                        default=False, help_text="Whether its rounds end the game."
                    ),
                ),
                (
                    "closed",
                    models.BooleanField(
                        default=False, help_text="Whether it is closed to writing."
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "form_key",
                    models.UUIDField(
                        help_text="Tells a repeat of the form that opened it.", null=True
                    ),
                ),
                (
                    "recent_keys",
                    models.JSONField(default=list, help_text="Tell a repeat of a later form."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "keeper",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="pads",
                        to="games.player",
                    ),
                ),
                (
                    "sequel",
                    models.OneToOneField(
                        help_text="From Same again.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.pad",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PadWriter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "by_link",
                    models.BooleanField(help_text="If so, cancelling the link removes them."),
                ),
                (
                    "pad",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="writers",
                        to="games.pad",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="pad",
            constraint=models.CheckConstraint(
                condition=models.Q(("players__range", (2, 8))), name="pad_players"
            ),
        ),
        migrations.AddConstraint(
            model_name="padwriter",
            constraint=models.UniqueConstraint(fields=("pad", "player"), name="pad_writer_once"),
        ),
    ]
