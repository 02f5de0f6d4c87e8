"""Django's database sessions, each linked to its player."""

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.db import transaction

from cardsite.players.models import PlayerSession


# The class's name salts the signatures of stored sessions, so it must stay.
class SessionStore(db.SessionStore):
    @transaction.atomic
    def save(self, must_create: bool = False) -> None:
        super().save(must_create)
        if player_id := self.get(SESSION_KEY):
            PlayerSession.objects.update_or_create(
                session_id=self.session_key, defaults={"player_id": player_id}
            )
