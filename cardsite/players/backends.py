from typing import Any

from django.contrib.auth.backends import ModelBackend


class NoPasswordBackend(ModelBackend):
    """Marks a session as a guest's, or as opened by a playerID."""

    def authenticate(self, *args: Any, **credentials: Any) -> None:
        return None
