from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("trumps", "0005_share_pack_copies")]

    operations = [
        migrations.RemoveField(model_name="match", name="pack_data"),
        migrations.AlterField(
            model_name="match",
            name="snapshot",
            field=models.ForeignKey(
                on_delete=models.PROTECT,
                related_name="matches",
                to="trumps.packsnapshot",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                fields=["player", "outcome"], name="seats_by_outcome"
            ),
        ),
    ]
