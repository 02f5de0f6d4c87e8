from uuid import uuid4

from django.db import migrations, models


# PostgreSQL cannot alter a table in the transaction that changed its rows.
class Migration(migrations.Migration):
    dependencies = [("classes", "0002_teachers_and_names")]

    operations = [
        migrations.AlterField(
            "membership",
            "public_id",
            models.UUIDField(default=uuid4, editable=False, unique=True),
        ),
        migrations.AddConstraint(
            "membership",
            models.UniqueConstraint(
                fields=("school_class", "name_key"), name="one_place_per_name"
            ),
        ),
    ]
