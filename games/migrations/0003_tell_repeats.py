from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_any_variant"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="bots_since",
            field=models.PositiveIntegerField(
                help_text="If a bot moved last, the version since which nobody else has.", null=True
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="form_key",
            field=models.UUIDField(
                help_text="Tells a repeat of the form that opened it.", null=True
            ),
        ),
    ]
