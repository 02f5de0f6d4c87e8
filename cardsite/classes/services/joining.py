"""Joining a class whose code was right: as a player, or as a newcomer.

A pupil belongs to one class, so that its teachers' cards and deletions reach
no other. An account may be in any number, and never has a card.
"""

from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from cardsite.classes.codes import read_code
from cardsite.classes.models.roster import Membership, SchoolClass
from cardsite.classes.name_lists import free_name
from cardsite.classes.services import access, pupils
from cardsite.classes.services.classes import lock_class
from cardsite.players import policy
from cardsite.players import services as players
from cardsite.players.details import name_key
from cardsite.players.models import Player
from cardsite.players.name_rule import objection_to
from cardsite.players.rate_limits import NEW_PLAYERS, client_browser
from cardsite.refusals import Conflict, Refusal, quoted

# For this long, a form whose answer was lost may be sent again.
REPEAT_WINDOW = timedelta(minutes=10)


@transaction.atomic
def join(player: Player, school_class: SchoolClass, name: str) -> Membership:
    """Give `player` a place, unless they have one. A guest turns pupil."""
    lock_class(school_class)
    if place := school_class.memberships.filter(player=player).first():
        return place
    if school_class.teachers.filter(pk=player.pk).exists():
        raise Conflict("You teach this class. Sign out to join it as a pupil.")
    name = _admitted_name(school_class, name)
    if player.is_guest:
        _make_pupil(player, name)
    place = pupils.unsaved_place(school_class, player, name)
    place.save()
    return place


@transaction.atomic
def join_as_newcomer(
    request: HttpRequest, school_class: SchoolClass, name: str
) -> Membership:
    """Make a pupil, whoever the browser's session belongs to."""
    policy.require_sign_up(has_class_code=True)
    lock_class(school_class)
    browser = client_browser(request)
    if place := _already_made(browser, school_class, name):
        return place
    pupil = pupils.unsaved_pupil(_admitted_name(school_class, name))
    NEW_PLAYERS.enforce(request)
    pupil.save()
    place = pupils.unsaved_place(school_class, pupil, pupil.name)
    place.browser = browser
    place.save()
    return place


def sign_up(
    school_class: SchoolClass, guest: Player | None, **details: str
) -> Player:
    """A new account, with a place in the class."""
    player = players.unsaved_account(guest, has_class_code=True, **details)
    with transaction.atomic():
        lock_class(school_class)
        players.save_named(player)
        if not school_class.memberships.filter(player=player).exists():
            pupils.require_room(school_class)
            name = free_name(player.name, pupils.taken_names(school_class))
            pupils.unsaved_place(school_class, player, name).save()
    return player


def place_opened_by(
    player: Player | None, code: str, name: str, card: str = ""
) -> Membership | None:
    """The pupil's place, if the form only repeats how they came in."""
    place = access.memberships_of(player).filter(player__is_pupil=True).first()
    if place is None or read_code(card) == place.card_code:
        return place
    given = read_code(code), name_key(name)
    own = place.school_class.join_code, place.name_key
    return place if given == own else None


def _admitted_name(school_class: SchoolClass, typed: str) -> str:
    """A name that may go on the projector. It never opens its namesake."""
    pupils.require_room(school_class)
    name = pupils.read_pupil_name(typed)
    taken = pupils.taken_names(school_class)
    # Tom may well be the Tom Baker of a pasted register, who has a card.
    if name_key(name) in taken | {key.partition(" ")[0] for key in taken}:
        raise pupils.NameTaken(
            f"This class already has a pupil named {quoted(name)}. If that is "
            "you, sign in with your card. If not, add the first letter of "
            "your surname.",
            "name",
        )
    if objection := objection_to(name):
        raise Refusal(objection, "name")
    return name


def _make_pupil(guest: Player, name: str) -> None:
    policy.require_sign_up(has_class_code=True)
    # The row decides, since another tab may have changed the player.
    row = Player.objects.filter(pk=guest.pk, username=None, is_pupil=False)
    if not row.update(is_pupil=True, nickname=name):
        raise Conflict(
            "A pupil belongs to one class. Sign out to join another, or sign "
            "up to be in several."
        )
    guest.is_pupil, guest.nickname = True, name


def _already_made(
    browser: str, school_class: SchoolClass, name: str
) -> Membership | None:
    """The pupil that this very form made, if its answer never arrived.

    Signing in changes a browser's mark, so its next user finds nothing here.
    """
    return school_class.memberships.filter(
        name_key=name_key(name),
        browser=browser,
        created__gt=timezone.now() - REPEAT_WINDOW,
        player__is_pupil=True,
    ).first()
