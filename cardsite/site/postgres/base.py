"""Gives up on a PostgreSQL that has stopped answering.

A frozen server enforces no timeout of its own, and its system goes on
acknowledging packets, so only the client can notice. Migrations and other
commands have no deadline.
"""

from contextvars import ContextVar
from time import monotonic
from types import SimpleNamespace
from typing import Any

import psycopg
from django.core.signals import request_finished, request_started
from django.db.backends.postgresql import base
from django.dispatch import receiver
from psycopg.pq import TransactionStatus

ANSWER_SECONDS = 5.0  # As long as a writer waits for SQLite.
PAUSE_SECONDS = 1.0

_answer_seconds: ContextVar[float | None] = ContextVar("seconds", default=None)


@receiver(request_started)
def _set_deadline(**_: Any) -> None:
    _answer_seconds.set(ANSWER_SECONDS)


@receiver(request_finished)
def _lift_deadline(**_: Any) -> None:
    _answer_seconds.set(None)


class ImpatientConnection(psycopg.Connection[Any]):
    paused_until = 0.0

    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Any:
        """Fail at once after a timeout, or a queue would wait in turn."""
        if monotonic() < cls.paused_until:
            raise psycopg.OperationalError("PostgreSQL is not answering.")
        try:
            return super().connect(*args, **kwargs)
        except psycopg.errors.ConnectionTimeout:
            cls.paused_until = monotonic() + PAUSE_SECONDS
            raise

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        kwargs.setdefault("timeout", _answer_seconds.get())
        try:
            return super().wait(gen, *args, **kwargs)
        except psycopg.OperationalError as error:
            if self.pgconn.transaction_status != TransactionStatus.ACTIVE:
                raise
            self.pgconn.finish()  # Even a rollback would wait.
            message = f"PostgreSQL gave no answer in {ANSWER_SECONDS:g} s."
            raise psycopg.OperationalError(message) from error


class DatabaseWrapper(base.DatabaseWrapper):
    Database = SimpleNamespace(
        **vars(psycopg) | {"connect": ImpatientConnection.connect}
    )
