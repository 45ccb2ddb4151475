import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=24)),
                (
                    "created_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DeviceLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token_hash", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="links",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Device",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token_hash", models.CharField(max_length=64, unique=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="devices",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=16, unique=True)),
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
                    "pace",
                    models.CharField(
                        choices=[
                            ("relaxed", "Relaxed"),
                            ("normal", "Normal"),
                            ("instant", "Instant"),
                        ],
                        default="normal",
                        max_length=8,
                    ),
                ),
                (
                    "timer",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="Seconds a turn; 0 is off."
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "version",
                    models.PositiveIntegerField(
                        default=0, help_text="Raised by every visible change."
                    ),
                ),
                (
                    "moved_version",
                    models.PositiveIntegerField(default=0, help_text="Of the last move or deal."),
                ),
                (
                    "turn",
                    models.PositiveSmallIntegerField(
                        help_text="The seat to act, for lists.", null=True
                    ),
                ),
                (
                    "hint",
                    models.JSONField(help_text="The coach's advice to the seat to act.", null=True),
                ),
                (
                    "due_at",
                    models.DateTimeField(help_text="When the clock must next act here.", null=True),
                ),
                (
                    "leased_until",
                    models.DateTimeField(help_text="Other clocks keep off until then.", null=True),
                ),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                (
                    "host",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=24)),
                ("removed", models.BooleanField(default=False)),
                (
                    "presence",
                    models.PositiveSmallIntegerField(
                        choices=[(0, "Here"), (7, "Away"), (20, "Absent"), (120, "Gone")], default=0
                    ),
                ),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "asks_for",
                    models.PositiveSmallIntegerField(
                        help_text="The seat they asked for.", null=True
                    ),
                ),
                (
                    "declined",
                    models.BooleanField(
                        default=False, help_text="Their last request was turned down."
                    ),
                ),
                ("phrase", models.CharField(blank=True, max_length=16)),
                ("said_at", models.DateTimeField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="games.player",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="games.room",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("lobby", "Not started"),
                            ("playing", "In play"),
                            ("finished", "Finished"),
                            ("given-up", "Given up"),
                            ("stopped", "Stopped"),
                        ],
                        default="lobby",
                        max_length=8,
                    ),
                ),
                (
                    "assisted",
                    models.BooleanField(default=False, help_text="A hint or an undo was used."),
                ),
                ("players", models.PositiveSmallIntegerField()),
                ("variant", models.CharField(max_length=16)),
                (
                    "target",
                    models.PositiveSmallIntegerField(
                        help_text="Empty for a single round.", null=True
                    ),
                ),
                ("reserve", models.PositiveSmallIntegerField()),
                ("opening", models.CharField(max_length=8)),
                ("teams", models.BooleanField()),
                (
                    "created_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                ("started_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="games.room",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "leader",
                    models.PositiveSmallIntegerField(
                        help_text="Empty: the opening tile's.", null=True
                    ),
                ),
                ("boneyard", models.TextField(blank=True)),
                ("salt", models.CharField(max_length=64)),
                ("fingerprint", models.CharField(max_length=64)),
                ("dealt_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "shown_seat",
                    models.PositiveSmallIntegerField(help_text="Last uncovered.", null=True),
                ),
                (
                    "undo_floor",
                    models.PositiveSmallIntegerField(default=0, help_text="Moves beyond undoing."),
                ),
                ("end", models.CharField(blank=True, max_length=8)),
                ("winner", models.PositiveSmallIntegerField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(help_text="From 1 in each round.")),
                ("seat", models.PositiveSmallIntegerField()),
                ("action", models.CharField(max_length=24)),
                ("points", models.PositiveSmallIntegerField(default=0)),
                (
                    "chooser",
                    models.CharField(
                        choices=[
                            ("person", "Person"),
                            ("easy", "Easy"),
                            ("medium", "Medium"),
                            ("hard", "Hard"),
                            ("time-out", "Time-out"),
                            ("stand-in", "Stand-in"),
                        ],
                        max_length=8,
                    ),
                ),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.round",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Hand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "banked",
                    models.PositiveIntegerField(help_text="The seat's score before the round."),
                ),
                ("dealt", models.TextField()),
                (
                    "left",
                    models.TextField(blank=True, help_text="The tiles held when the round ended."),
                ),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hands",
                        to="games.round",
                    ),
                ),
            ],
            options={
                "ordering": ["seat"],
            },
        ),
        migrations.CreateModel(
            name="Score",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("points", models.PositiveSmallIntegerField()),
                (
                    "in_play",
                    models.PositiveSmallIntegerField(
                        help_text="The part scored as tiles were laid."
                    ),
                ),
                ("total", models.PositiveIntegerField()),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scores",
                        to="games.round",
                    ),
                ),
            ],
            options={
                "ordering": ["seat"],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("index", models.PositiveSmallIntegerField()),
                ("name", models.CharField(blank=True, max_length=24)),
                (
                    "level",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        max_length=8,
                    ),
                ),
                (
                    "stand_in",
                    models.BooleanField(
                        default=False, help_text="Medium plays until they are back."
                    ),
                ),
                ("missed_turns", models.PositiveSmallIntegerField(default=0)),
                ("ready", models.BooleanField(default=False)),
                (
                    "score",
                    models.PositiveIntegerField(
                        default=0, help_text="After the last finished round."
                    ),
                ),
                ("won", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "ordering": ["index"],
            },
        ),
        migrations.CreateModel(
            name="SeatChange",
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
                            ("sat", "held the seat at the start"),
                            ("took-over", "took the seat over"),
                            ("gave-up", "gave up"),
                            ("replaced", "was replaced"),
                            ("stand-in", "had the computer stand in"),
                            ("back", "came back"),
                        ],
                        max_length=12,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=24)),
                (
                    "level",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        max_length=8,
                    ),
                ),
                (
                    "round",
                    models.PositiveSmallIntegerField(
                        help_text="The round's number; 0 before the first."
                    ),
                ),
                (
                    "moves",
                    models.PositiveSmallIntegerField(
                        help_text="How many moves that round had by then."
                    ),
                ),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seat_changes",
                        to="games.player",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="games.seat",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="room_due"
            ),
        ),
        migrations.AddConstraint(
            model_name="room",
            constraint=models.CheckConstraint(
                condition=models.Q(("mode__in", ["bots", "shared", "online"])), name="room_mode"
            ),
        ),
        migrations.AddConstraint(
            model_name="room",
            constraint=models.CheckConstraint(
                condition=models.Q(("pace__in", ["relaxed", "normal", "instant"])), name="room_pace"
            ),
        ),
        migrations.AddConstraint(
            model_name="room",
            constraint=models.CheckConstraint(
                condition=models.Q(("timer__in", (0, 30, 60, 120))), name="room_timer"
            ),
        ),
        migrations.AddConstraint(
            model_name="room",
            constraint=models.CheckConstraint(
                condition=models.Q(("moved_version__lte", models.F("version"))),
                name="room_moved_by_now",
            ),
        ),
        migrations.AddIndex(
            model_name="member",
            index=models.Index(fields=["presence", "seen_at"], name="member_presence"),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("room", "player"), name="member_once"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(fields=("room", "number"), name="game_number_once"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ended_at__isnull", True)),
                fields=("room",),
                name="game_one_live_a_room",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("status__in", ["lobby", "playing", "finished", "given-up", "stopped"])
                ),
                name="game_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("ended_at__isnull", True), ("status__in", ("lobby", "playing"))),
                    models.Q(
                        models.Q(("status__in", ("lobby", "playing")), _negated=True),
                        ("ended_at__isnull", False),
                    ),
                    _connector="OR",
                ),
                name="game_ended_when_over",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("players__range", (2, 4))), name="game_players"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("target__range", (25, 500))), name="game_target"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("reserve__in", (0, 2))), name="game_reserve"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("opening__in", ("any", "highest"))), name="game_opening"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("teams", False), ("players", 4), _connector="OR"),
                name="game_teams",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="round_number_once"),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ended_at__isnull", True)),
                fields=("game",),
                name="round_one_in_play",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("end", ""), ("ended_at__isnull", True), ("winner__isnull", True)),
                    models.Q(
                        ("end", "out"), ("ended_at__isnull", False), ("winner__isnull", False)
                    ),
                    models.Q(("end", "blocked"), ("ended_at__isnull", False)),
                    _connector="OR",
                ),
                name="round_ends_whole",
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(fields=("round", "number"), name="move_number_once"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat__lt", 4)), name="move_seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("chooser__in", ["person", "easy", "medium", "hard", "time-out", "stand-in"])
                ),
                name="move_chooser",
            ),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.UniqueConstraint(fields=("round", "seat"), name="hand_once"),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat__lt", 4)), name="hand_seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="score",
            constraint=models.UniqueConstraint(fields=("round", "seat"), name="score_once"),
        ),
        migrations.AddConstraint(
            model_name="score",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("in_play__lte", models.F("points")), ("points__lte", models.F("total"))
                ),
                name="score_adds_up",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "index"), name="seat_once"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("index__lt", 4)), name="seat_index"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("level", ""),
                    models.Q(("level__in", ["easy", "medium", "hard"]), ("player__isnull", True)),
                    _connector="OR",
                ),
                name="seat_one_holder",
            ),
        ),
    ]
