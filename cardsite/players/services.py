"""Every change to a player."""

from collections.abc import Callable
from hashlib import sha256
from uuid import uuid4

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone

from cardsite.admission import password_work
from cardsite.players import details, nicknames, policy
from cardsite.players.lookup import players_with_hash
from cardsite.players.models import Player
from cardsite.refusals import Conflict, NoPlayer, Refusal

BARRED = "This account is barred. Ask the site’s admin about it."


class WeakPassword(Refusal):
    code = "weak_password"


def create_guest(time_zone: str = "UTC") -> Player:
    policy.require_sign_up()
    guest = Player(nickname=nicknames.at_random(), time_zone=time_zone)
    guest.set_unusable_password()
    guest.save()
    return guest


def create_account(
    username: object, birthdate: object, email: object
) -> Player:
    """An account without a password, as the API registers them."""
    policy.require_sign_up()
    player = Player()
    player.set_unusable_password()
    # The classic API checks the details in this order.
    name_account(player, username)
    player.birthdate = details.read_birthdate(birthdate)
    player.email = details.read_email(email)
    save_named(player)
    return player


def sign_up(guest: Player | None, **typed: str) -> Player:
    """Turn a guest into an account, progress kept, or start a new one."""
    player = unsaved_account(guest, has_class_code=False, **typed)
    save_named(player)
    return player


def unsaved_account(
    guest: Player | None,
    username: str,
    birthdate: str,
    email: str,
    password: str,
    has_class_code: bool,
) -> Player:
    """The slow half of signing up, which goes outside any transaction."""
    policy.require_sign_up(has_class_code)
    player = Player.objects.get(pk=guest.pk) if guest else Player()
    name_account(player, username)
    _set_details(player, birthdate=birthdate, email=email)
    _set_password(player, password)
    return player


def name_account(player: Player, username: object) -> None:
    """Give `player` a username that is free. The caller saves."""
    name = details.read_name(username)
    others = Player.objects.exclude(pk=player.pk)
    if others.filter(username_key=details.name_key(name)).exists():
        raise details.UsernameTaken(name)
    player.set_username(name)


def save_named(player: Player) -> None:
    try:
        with transaction.atomic():
            player.save()
    except IntegrityError as error:  # Someone took it since the check.
        raise details.UsernameTaken(player.name) from error


def update_details(player: Player, **changes: str) -> None:
    if player.is_pupil and "nickname" in changes:
        raise Refusal("Ask your teacher to change your name.", "nickname")
    _set_details(player, **changes)
    player.save(update_fields=list(changes))


def offer_nickname(player: Player, nickname: str) -> None:
    """Give a guest the name that they typed on joining a game, if any."""
    if nickname and player.chooses_nickname:
        update_details(player, nickname=nickname)


def change_password(player: Player, password: str) -> None:
    _require_account(player)
    _set_password(player, password)
    player.save(update_fields=["password"])


def issue_player_id(player: Player) -> str:
    """A new playerID, which replaces the old. Only its hash is kept."""
    _require_account(player)
    player_id = str(uuid4())
    player.player_id_hash = _hashed(player_id)
    player.save(update_fields=["player_id_hash"])
    return player_id


def player_with_id(player_id: str) -> Player:
    for player in players_with_hash(_hashed(player_id)):
        if not player.is_active:
            raise NoPlayer(BARRED, "player_id")
        return player
    raise NoPlayer(
        "That playerID is unknown here. Check it, or register again.",
        "player_id",
    )


def lock_player(player: Player) -> None:
    """Make their changes run in turn, so that two cannot pass one quota."""
    if not Player.objects.select_for_update(no_key=True).filter(pk=player.pk):
        raise NoPlayer("This player has been deleted.")


def note_visit(player: Player) -> None:
    Player.objects.filter(pk=player.pk).update(last_seen=timezone.now())


def _hashed(player_id: str) -> str:
    # 122 random bits need no salt or slow hash, and must be looked up.
    return sha256(player_id.strip().lower().encode()).hexdigest()


def _require_account(player: Player) -> None:
    if player.is_guest:
        raise Conflict("A guest has no credentials. Sign up first.")


def _set_details(player: Player, **typed: str) -> None:
    """Set all of them or none. A birthdate or an email may be left empty."""
    readers: dict[str, Callable[[str], object]] = {
        "nickname": lambda name: details.read_name(name, "nickname"),
        "birthdate": lambda day: details.read_birthdate(day) if day else None,
        "email": lambda email: email and details.read_email(email),
        "time_zone": details.read_time_zone,
    }
    clean = {name: readers[name](value) for name, value in typed.items()}
    for name, value in clean.items():
        setattr(player, name, value)


def _set_password(player: Player, password: str) -> None:
    try:
        validate_password(password, player)
    except ValidationError as error:
        raise WeakPassword(" ".join(error.messages), "password") from error
    with password_work():
        player.set_password(password)
