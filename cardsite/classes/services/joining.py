"""Joining a class by its code, and closing and renewing that code."""

from django.db import transaction
from django.http import HttpRequest

from cardsite.classes.codes import new_code, read_code
from cardsite.classes.models.roster import SchoolClass
from cardsite.players import services as players
from cardsite.players.models import Player
from cardsite.players.rate_limits import WRONG_CODES, WRONG_CODES_BY_BROWSER
from cardsite.refusals import Refusal


def class_with_code(request: HttpRequest, typed: str) -> SchoolClass:
    """The open class that has this code. Only wrong codes are counted.

    A browser meets its own limit long before its address does, so one pupil
    who guesses does not lock out the room.
    """
    classes = SchoolClass.objects.filter(is_open=True)
    with transaction.atomic():
        WRONG_CODES_BY_BROWSER.enforce(request)
        WRONG_CODES.enforce(request)
        if found := classes.filter(join_code=read_code(typed)).first():
            transaction.set_rollback(True)
            return found
    raise Refusal(
        "No open class has that code. Check it with your teacher.", "code"
    )


def sign_up(
    school_class: SchoolClass, guest: Player | None, **details: str
) -> Player:
    """A new account, with a place in the class."""
    player = players.unsaved_account(guest, has_class_code=True, **details)
    with transaction.atomic():
        players.save_named(player)
        school_class.memberships.get_or_create(
            player=player,
            defaults={"name": player.name, "name_key": player.username_key},
        )
    return player


def close_code(school_class: SchoolClass) -> None:
    school_class.is_open = False
    school_class.save(update_fields=["is_open"])


def renew_code(school_class: SchoolClass) -> None:
    """Open the class with a new code. The old one stops working."""
    school_class.join_code, school_class.is_open = new_code(), True
    school_class.save(update_fields=["join_code", "is_open"])
