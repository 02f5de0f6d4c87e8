import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("trumps", "0003_matches")]

    operations = [
        migrations.CreateModel(
            name="PackSnapshot",
            fields=[
                (
                    "digest",
                    models.CharField(
                        max_length=64, primary_key=True, serialize=False
                    ),
                ),
                ("data", models.JSONField()),
                (
                    "created",
                    models.DateTimeField(default=django.utils.timezone.now),
                ),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="snapshot",
            field=models.ForeignKey(
                null=True,
                on_delete=models.PROTECT,
                related_name="matches",
                to="trumps.packsnapshot",
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="pack_data",
            field=models.JSONField(null=True),
        ),
    ]
