"""Adding pupils to a class, and renaming and resetting them."""

from dataclasses import dataclass

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.http import HttpRequest

from cardsite.classes.codes import new_card_code
from cardsite.classes.models.roster import Membership, SchoolClass
from cardsite.classes.name_lists import MOST_PUPILS, NameList
from cardsite.classes.services.classes import lock_class
from cardsite.players import policy
from cardsite.players.details import NAME_LENGTH, can_be_seen, name_key
from cardsite.players.models import Player
from cardsite.players.rate_limits import NEW_PLAYERS
from cardsite.refusals import Conflict, Refusal, quoted
from trumps.services.tournaments.entries import rename_in_class


class NameTaken(Refusal):
    code = "name_taken"


class ClassFull(Conflict):
    code = "class_full"


class HasAccount(Conflict):
    code = "has_account"


@dataclass(frozen=True)
class Additions:
    """What came of a pasted list."""

    added: list[Membership]
    present: list[str]  # The names that the class had already.
    numbered: list[str]
    skipped: list[str]


def read_pupil_name(typed: str, field: str = "name") -> str:
    name = " ".join(typed.split())
    if len(name) <= NAME_LENGTH and can_be_seen(name):
        return name
    rule = f"A name has 1 to {NAME_LENGTH} visible characters"
    raise Refusal(f"{rule}, unlike {quoted(name)}.", field)


def taken_names(school_class: SchoolClass) -> set[str]:
    return set(school_class.memberships.values_list("name_key", flat=True))


def require_room(school_class: SchoolClass, newcomers: int = 1) -> None:
    if school_class.memberships.count() + newcomers > MOST_PUPILS:
        raise ClassFull(f"A class may have {MOST_PUPILS} pupils.")


def unsaved_place(
    school_class: SchoolClass, player: Player, name: str
) -> Membership:
    """A place, with a card if it is for a pupil."""
    card = new_card_code() if player.is_pupil else None
    place = Membership(
        school_class=school_class, player=player, card_code=card
    )
    place.set_name(name)
    return place


def unsaved_pupil(name: str) -> Player:
    return Player(nickname=name, is_pupil=True, password=make_password(None))


@transaction.atomic
def add_pupils(
    request: HttpRequest, school_class: SchoolClass, listed: NameList
) -> Additions:
    """Add the names that the class lacks, so a list may be pasted again."""
    if not request.user.is_staff:
        policy.require_sign_up(has_class_code=True)
    lock_class(school_class)
    names = [read_pupil_name(name, "text") for name in listed.names]
    taken = taken_names(school_class)
    new = [name for name in names if name_key(name) not in taken]
    require_room(school_class, len(new))
    NEW_PLAYERS.enforce(request, times=len(new))
    pupils = Player.objects.bulk_create(map(unsaved_pupil, new))
    added = Membership.objects.bulk_create(
        unsaved_place(school_class, pupil, pupil.name) for pupil in pupils
    )
    present = [name for name in names if name_key(name) in taken]
    return Additions(added, present, listed.numbered, listed.skipped)


@transaction.atomic
def rename_pupil(place: Membership, typed: str) -> None:
    """An account is renamed only within the class."""
    name = read_pupil_name(typed)
    lock_class(place.school_class)
    if name_key(name) in taken_names(place.school_class) - {place.name_key}:
        message = f"Another pupil is named {quoted(name)}. Add an initial."
        raise NameTaken(message, "name")
    place.set_name(name)
    place.save(update_fields=["name", "name_key"])
    rename_in_class(place.school_class_id, place.player_id, name)
    pupil = Player.objects.filter(pk=place.player_id, is_pupil=True)
    pupil.update(nickname=name)


@transaction.atomic
def reset_pupil(place: Membership) -> None:
    """Replace the card, and sign the pupil out everywhere. Work is kept."""
    pupil = Player.objects.filter(pk=place.player_id, is_pupil=True)
    # A session lasts only as long as the password, even an unusable one.
    if not pupil.update(password=make_password(None), last_login=None):
        raise HasAccount(
            f"{quoted(place.name)} signs in with an account of their own, "
            "which a teacher cannot reset."
        )
    place.card_code, place.browser = new_card_code(), ""
    place.save(update_fields=["card_code", "browser"])
