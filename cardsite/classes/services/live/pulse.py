"""A class's pulse: the stamp of its latest quiz, for whoever has its token.

Every phone asks for it each second, so its query is compiled once.
"""

from functools import cache
from typing import NamedTuple
from uuid import UUID

from django.core.signing import BadSignature, Signer
from django.db import connection

from cardsite.classes.models.live import LiveQuiz, live_stamp
from cardsite.classes.services.live.finding import NO_QUIZ, newest_first
from cardsite.refusals import NotFound

SALT = "cardsite.classes.pulse"


class Pulse(NamedTuple):
    quiz_id: UUID
    step: int
    is_running: bool

    @property
    def stamp(self) -> str:
        return live_stamp(*self)


def pulse_token(class_id: UUID) -> str:
    """Only a class's pages carry it, and it opens no name and no answer."""
    return Signer(salt=SALT).sign(class_id.hex)


def read_pulse(token: str) -> Pulse | None:
    """None if the class has had no quiz."""
    key = LiveQuiz._meta.pk.get_db_prep_value(_class_in(token), connection)
    with connection.cursor() as cursor:
        cursor.execute(_compiled(), [key])
        row = cursor.fetchone()
    return Pulse(UUID(str(row[0])), row[1], bool(row[2])) if row else None


def _class_in(token: str) -> UUID:
    try:
        return UUID(Signer(salt=SALT).unsign(token))
    except BadSignature:
        raise NotFound(NO_QUIZ) from None


@cache
def _compiled() -> str:
    rows = newest_first(UUID(int=0)).values_list("pk", "step", "is_running")
    return rows[:1].query.sql_with_params()[0]
