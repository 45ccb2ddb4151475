import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0020_notifications"),
    ]

    operations = [
        migrations.AddField(
            model_name="review",
            name="seat",
            field=models.PositiveSmallIntegerField(default=0),
            preserve_default=False,
        ),
        migrations.AlterField(
            model_name="review",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reviews",
                to="games.game",
            ),
        ),
        migrations.AlterField(
            model_name="review",
            name="round_ends",
            field=models.JSONField(
                default=list, help_text="For each round that is done, the seat's chance after it."
            ),
        ),
        migrations.AddConstraint(
            model_name="review",
            constraint=models.UniqueConstraint(fields=("game", "seat"), name="one_review_a_seat"),
        ),
        migrations.AddField(
            model_name="reviewedchoice",
            name="reasons",
            field=models.JSONField(
                default=dict,
                help_text="For each action that loses anything, a reason and its values.",
            ),
        ),
    ]
