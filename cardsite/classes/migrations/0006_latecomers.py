from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0005_live_quizzes"),
    ]

    operations = [
        migrations.AddField(
            model_name="liveseat",
            name="missed",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="The questions revealed before the pupil came.",
            ),
        ),
    ]
