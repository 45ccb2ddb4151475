import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0013_earlier_nights"),
    ]

    operations = [
        migrations.CreateModel(
            name="GameResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("side", models.PositiveSmallIntegerField(help_text="Its first seat.")),
                (
                    "result",
                    models.CharField(
                        choices=[
                            ("won", "Won"),
                            ("lost", "Lost"),
                            ("drawn", "Drawn"),
                            ("playing", "In play"),
                            ("shared", "Finished"),
                            ("replaced", "Taken over"),
                            ("stopped", "Stopped"),
                            ("overruled", "Overruled"),
                        ],
                        max_length=12,
                    ),
                ),
                ("started_at", models.DateTimeField()),
                (
                    "decided_at",
                    models.DateTimeField(
                        help_text="When they gave up, or the game ended.", null=True
                    ),
                ),
                (
                    "category",
                    models.CharField(
                        choices=[
                            ("unassisted", "Unassisted"),
                            ("assisted", "Assisted"),
                            ("practice", "Practice"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[
                            ("bots", "Against the computer"),
                            ("shared", "Pass and play"),
                            ("online", "With friends"),
                        ],
                        max_length=8,
                    ),
                ),
                (
                    "variant",
                    models.CharField(
                        help_text="Or the game's style, if it has one.", max_length=24
                    ),
                ),
                (
                    "level",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        help_text="The strongest opponent's, if the game began against bots alone.",
                        max_length=8,
                    ),
                ),
                (
                    "scoring",
                    models.CharField(
                        choices=[
                            ("high", "Points to win"),
                            ("low", "Points to avoid"),
                            ("marks", "Rounds won"),
                        ],
                        max_length=8,
                    ),
                ),
                (
                    "rounds",
                    models.PositiveSmallIntegerField(
                        default=0,
                        help_text="Of a decided game, those that ended while they held a seat.",
                    ),
                ),
                ("rounds_won", models.PositiveSmallIntegerField(default=0)),
                ("points", models.IntegerField(default=0)),
                ("best_round", models.IntegerField(null=True)),
            ],
        ),
        migrations.RemoveIndex(
            model_name="seatchange",
            name="change_editions",
        ),
        migrations.RemoveField(
            model_name="seatchange",
            name="edition",
        ),
        migrations.AddField(
            model_name="game",
            name="practice",
            field=models.BooleanField(
                default=False, help_text="It is counted apart from other games."
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="ruling",
            field=models.JSONField(
                help_text="A result given from outside the game: `scores` and `won`, by seat.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="voided",
            field=models.BooleanField(default=False, help_text="Its result counts for nobody."),
        ),
        migrations.AlterField(
            model_name="seatchange",
            name="player",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seat_changes",
                to="games.player",
            ),
        ),
        migrations.AddField(
            model_name="gameresult",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="results",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="gameresult",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="results",
                to="games.player",
            ),
        ),
        migrations.AddField(
            model_name="gameresult",
            name="seat_change",
            field=models.OneToOneField(
                help_text="Their sitting down in the seat that the result is for, or their leaving it.",
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.seatchange",
            ),
        ),
        migrations.AddIndex(
            model_name="gameresult",
            index=models.Index(
                fields=["player", "started_at", "game", "category", "result", "mode", "side"],
                name="result_history",
            ),
        ),
        migrations.AddIndex(
            model_name="gameresult",
            index=models.Index(
                fields=[
                    "player",
                    "decided_at",
                    "game",
                    "category",
                    "result",
                    "mode",
                    "variant",
                    "level",
                    "scoring",
                    "rounds",
                    "rounds_won",
                    "points",
                    "best_round",
                ],
                name="result_totals",
            ),
        ),
        migrations.AddConstraint(
            model_name="gameresult",
            constraint=models.UniqueConstraint(fields=("game", "player"), name="result_once"),
        ),
    ]
