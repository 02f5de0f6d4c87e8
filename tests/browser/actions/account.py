from django.contrib.auth.tokens import default_token_generator
from django.core import mail
from django.utils.http import urlsafe_base64_encode

from cardsite.players.models import Player
from cardsite.players.services import change_password, issue_player_id
from tests.browser.actions import Action
from tests.factories.players import PASSWORD

NEW_PASSWORD = "another long phrase"
CONFIRMED = {"Current password": PASSWORD}
UNCONFIRMED = ({"Current password": "wrong"}, "not your current password")
typed_id = {}


def as_zoe(player):
    player.set_username("Zoe")
    player.save()
    change_password(player, PASSWORD)


def as_guest(player):
    Player.objects.filter(pk=player.pk).update(
        username=None, username_key=None, nickname="Sly Fox"
    )


def with_player_id(player):
    as_zoe(player)
    typed_id["playerID"] = issue_player_id(player)


def reset_keys(player):
    """What a reset link holds, by the names that they have in its route."""
    player.refresh_from_db()
    return {
        "uidb64": urlsafe_base64_encode(str(player.pk).encode()),
        "token": default_token_generator.make_token(player),
    }


def with_email(player):
    player.email = "z@example.com"
    as_zoe(player)


def with_reset_link(player):
    as_zoe(player)
    return "/account/reset/{uidb64}/{token}/".format(**reset_keys(player))


def agree_to_delete(page):
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("Delete everything").check()


def has_new_password():
    return Player.objects.get().check_password(NEW_PASSWORD)


ACTIONS = [
    Action(
        route="/account/",
        arrange=as_guest,
        fill={"Nickname": "Otto"},
        control="Change nickname",
        shows="Your nickname is changed.",
        count=Player.objects.filter(nickname="Otto").count,
        bad=({"Nickname": "x" * 200}, "nickname"),
    ),
    Action(
        route="/account/sign-up/",
        arrange=as_guest,
        fill={
            "Username": "Zoe",
            "Birthdate": "1990-01-01",
            "Email": "z@example.com",
            "Password": PASSWORD,
        },
        control="Sign up",
        shows="Welcome, Zoe.",
        count=Player.objects.filter(username="Zoe").count,
        bad=({"Password": "short"}, "too short"),
    ),
    Action(
        route="/account/sign-in/",
        signed_in=False,
        arrange=as_zoe,
        fill={"Username": "Zoe", "Password": PASSWORD},
        control="Sign in",
        shows="Welcome, Zoe.",
        bad=({"Password": "wrong"}, "do not match"),
    ),
    Action(
        route="/account/sign-in/player-id/",
        signed_in=False,
        arrange=with_player_id,
        fill=typed_id,
        control="Sign in",
        shows="Welcome, Zoe.",
        bad=({"playerID": "wrong"}, "unknown here"),
    ),
    Action(
        route="/account/reset/",
        signed_in=False,
        arrange=with_email,
        fill={"Email": "z@example.com"},
        control="Email me a link",
        shows="a link is on its way",
        count=lambda: len(mail.outbox),
        bad=({"Email": "z@example"}, "valid email"),
    ),
    Action(
        route="/account/reset/<uidb64>/<token>/",
        signed_in=False,
        arrange=with_reset_link,
        fill={"New password": NEW_PASSWORD, "again": NEW_PASSWORD},
        control="Save",
        shows="Your password is saved.",
        count=has_new_password,
        bad=({"again": "another"}, "didn’t match"),
    ),
    Action(
        route="/account/details/",
        arrange=as_zoe,
        fill={"Email": "new@example.com", **CONFIRMED},
        control="Save",
        shows="Your details are saved.",
        count=Player.objects.filter(email="new@example.com").count,
        bad=UNCONFIRMED,
    ),
    Action(
        route="/account/password/",
        arrange=as_zoe,
        fill={"New password": NEW_PASSWORD, **CONFIRMED},
        control="Save",
        shows="Your password is saved.",
        count=has_new_password,
        bad=UNCONFIRMED,
    ),
    Action(
        route="/account/player-id/",
        arrange=as_zoe,
        fill=CONFIRMED,
        control="Make a new playerID",
        shows="Copy it now",
        bad=UNCONFIRMED,
    ),
    Action(
        route="/account/delete/",
        arrange=as_zoe,
        fill=agree_to_delete,
        control="Delete my account",
        shows="Your account and its data are deleted.",
        count=lambda: -Player.objects.count(),
        bad=UNCONFIRMED,
    ),
]
