from django.db import models


class JobRun(models.Model):
    """When a scheduled job last began a run that it finished."""

    name = models.CharField(primary_key=True, max_length=40)
    started = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
