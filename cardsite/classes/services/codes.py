"""A class's code and its pupils' cards, and the limits on guessing them.

One who guesses meets their own limit long before their address does. A
script that drops its cookies meets the address's, and even then the room
can use its cards, and the code that its teacher has on show.
"""

from django.http import HttpRequest

from cardsite.classes.codes import is_card_code, new_code, read_code
from cardsite.classes.models.roster import Membership, SchoolClass
from cardsite.players.codes import WrongCode, limit_guesses
from cardsite.players.rate_limits import WRONG_CODES
from cardsite.players.services import BARRED
from cardsite.refusals import Forbidden

LESSON_SECONDS = 2 * 3600
NO_CLASS = "No open class has that code. Check it with your teacher."
IS_CARD = "That is as long as a card’s code. Choose “Sign in with your card”."
NO_CARD = "No card has that code. Check it, or ask your teacher for a new one."


def close_code(school_class: SchoolClass) -> None:
    school_class.is_open = False
    school_class.save(update_fields=["is_open"])


def renew_code(school_class: SchoolClass) -> None:
    """Open the class with a new code. The old one stops working."""
    school_class.join_code, school_class.is_open = new_code(), True
    school_class.save(update_fields=["join_code", "is_open"])


def note_shown(request: HttpRequest, school_class: SchoolClass) -> None:
    """A teacher has the code before them, so their address is the room's."""
    WRONG_CODES.waive(request, school_class.pk, LESSON_SECONDS)


def class_with_code(request: HttpRequest, typed: str) -> SchoolClass:
    """The open class that has this code. Call it outside any transaction."""
    classes = SchoolClass.objects.filter(is_open=True)
    found = classes.filter(join_code=read_code(typed)).first()
    is_on_show = bool(found and WRONG_CODES.is_waived(request, found.pk))
    limit_guesses(request, bool(found), by_address=not is_on_show)
    if found is None:
        raise WrongCode(IS_CARD if is_card_code(typed) else NO_CLASS, "code")
    return found


def place_with_card(request: HttpRequest, typed: str) -> Membership:
    """The place of the pupil whose card it is, and never an account's."""
    places = Membership.objects.filter(player__is_pupil=True)
    cards = places.select_related("player")
    found = cards.filter(card_code=read_code(typed)).first()
    # One card in 10¹⁷ needs no help from the address's limit.
    limit_guesses(request, bool(found), by_address=found is None)
    if found is None:
        raise WrongCode(NO_CARD, "card")
    if not found.player.is_active:
        raise Forbidden(BARRED)
    return found
