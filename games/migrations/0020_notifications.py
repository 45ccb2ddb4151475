import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0019_games_over_days"),
    ]

    operations = [
        migrations.CreateModel(
            name="PushKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("private_key", models.CharField(max_length=64)),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("id", 1)), name="one_push_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="Subscription",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("endpoint", models.CharField(max_length=2000, unique=True)),
                (
                    "service",
                    models.TextField(
                        help_text="The entry of PUSH_SERVICES that allows the endpoint."
                    ),
                ),
                ("p256dh", models.CharField(help_text="The browser's public key.", max_length=88)),
                ("auth", models.CharField(help_text="The browser's secret.", max_length=24)),
                (
                    "site",
                    models.TextField(
                        help_text="This site's origin, which tells the service who is sending."
                    ),
                ),
                ("language", models.CharField(max_length=8)),
                ("time_zone", models.CharField(max_length=64)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "tried_at",
                    models.DateTimeField(
                        help_text="When a message was last sent to it.", null=True
                    ),
                ),
                (
                    "outcome",
                    models.CharField(
                        blank=True, help_text="How that went, for the admin.", max_length=64
                    ),
                ),
                (
                    "device",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="subscription",
                        to="games.device",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Notification",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("turn", "Turn"),
                            ("reminder", "Reminder"),
                            ("missed", "Missed"),
                            ("ended", "Ended"),
                            ("given-up", "Given Up"),
                            ("invitation", "Invitation"),
                        ],
                        max_length=12,
                    ),
                ),
                ("due_at", models.DateTimeField(db_index=True)),
                (
                    "leased_until",
                    models.DateTimeField(help_text="Other senders keep off until then.", null=True),
                ),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        help_text="A device may become someone else.",
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.room",
                    ),
                ),
                (
                    "subscription",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notifications",
                        to="games.subscription",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("kind", "reminder"), _negated=True),
                        fields=("subscription", "room"),
                        name="one_message",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("kind", "reminder")),
                        fields=("subscription", "room"),
                        name="one_reminder",
                    ),
                ],
            },
        ),
    ]
