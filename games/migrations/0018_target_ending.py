from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_keys_and_faces"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="round",
            name="round_ends_whole",
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("end", ""), ("ended_at__isnull", True), ("winner__isnull", True)),
                    models.Q(
                        ("end__in", ["out", "target"]),
                        ("ended_at__isnull", False),
                        ("winner__isnull", False),
                    ),
                    models.Q(("end", "blocked"), ("ended_at__isnull", False)),
                    _connector="OR",
                ),
                name="round_ends_whole",
            ),
        ),
    ]
