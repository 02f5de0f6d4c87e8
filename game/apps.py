from django.apps import AppConfig


class GameConfig(AppConfig):
    name = "game"
    verbose_name = "Guess"  # In the admin, where Sort has nothing to show.
