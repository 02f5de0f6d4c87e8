import pytest
from django.contrib.admin.models import LogEntry

from cardsite.players.models import Player
from tests.factories.battles import deck_with
from tests.factories.classes import MembershipFactory
from tests.factories.players import PASSWORD, GuestFactory, PlayerFactory

PLAYERS = "/admin/players/player/"
NEW_PASSWORD = dict.fromkeys(["password1", "password2"], "two of clubs")


def edit(admin_client, player, **changes):
    fields = {"time_zone": "UTC", "is_active": "on", **changes}
    return admin_client.post(f"{PLAYERS}{player.pk}/change/", fields)


def test_a_renamed_player_is_found_by_the_new_name(admin_client, player):
    edit(admin_client, player, username="Émile")
    assert Player.objects.get_by_natural_key("ÉMILE") == player


def test_a_rename_cannot_take_a_name_in_another_case(admin_client, player):
    PlayerFactory(username="Émile")
    assert "is taken" in edit(admin_client, player, username="émile").text


def test_a_guest_can_be_edited_without_becoming_an_account(admin_client):
    guest = GuestFactory()
    edit(admin_client, guest, nickname="Polite")
    guest.refresh_from_db()
    assert (guest.name, guest.is_guest) == ("Polite", True)


def test_an_admin_adds_a_player(admin_client):
    admin_client.post(f"{PLAYERS}add/", {"username": "Kit", **NEW_PASSWORD})
    kit = Player.objects.get_by_natural_key("kit")
    assert kit.check_password("two of clubs")


def test_an_admin_resets_a_password(admin_client, player):
    admin_client.post(f"{PLAYERS}{player.pk}/password/", NEW_PASSWORD)
    player.refresh_from_db()
    assert player.check_password("two of clubs")


def test_an_admin_issues_a_new_player_id(admin_client, player, api, anonymous):
    action = {"action": "issue_player_id", "_selected_action": player.pk}
    assert "will stop working" in admin_client.post(PLAYERS, action).text
    action["replaces"] = player.player_id_mark
    [(_, new)] = admin_client.post(PLAYERS, action).context["rows"]
    assert "will stop working" in admin_client.post(PLAYERS, action).text
    assert api.get("/profile").status_code == 400
    assert anonymous.get("/profile", HTTP_PLAYERID=new).status_code == 200


def test_an_admin_sees_a_deck_in_order_and_adds_to_it(admin_client, player):
    deck_with(player, 2)
    action = {"action": "give_cards", "_selected_action": player.pk}
    admin_client.post("/admin/trumps/herodeck/", action)
    page = admin_client.get("/admin/trumps/herocard/", {"deck": player.pk})
    shown = [card.position for card in page.context["cl"].result_list]
    assert shown == list(range(-7, 2))


def test_an_admin_deletes_a_player_with_their_history(admin_client, player):
    deck_with(player, 2)
    admin_client.post(f"{PLAYERS}{player.pk}/delete/", {"post": "yes"})
    assert not Player.objects.filter(pk=player.pk).exists()


def test_a_guest_needs_a_username_before_a_password(admin_client):
    guest = GuestFactory()
    for username, works in [("", False), ("Rescued", True)]:
        edit(admin_client, guest, username=username)
        admin_client.post(f"{PLAYERS}{guest.pk}/password/", NEW_PASSWORD)
        guest.refresh_from_db()
        assert guest.has_usable_password() == works


@pytest.mark.parametrize("nickname", ["", "\u2800", "Wanker"])
def test_a_guest_keeps_a_fit_nickname(admin_client, nickname):
    page = edit(admin_client, GuestFactory(), nickname=nickname)
    assert page.context["adminform"].form.errors.keys() == {"nickname"}


def test_a_player_with_an_old_unfit_name_can_be_barred(admin_client):
    rude = PlayerFactory(username="wanker")
    edit(admin_client, rude, username="wanker", is_active="")
    assert not Player.objects.get(pk=rude.pk).is_active


BOXES = {"is_active": "on", "is_staff": "on", "is_superuser": "on"}
WAYS_OUT = [
    *(("{}change/", BOXES | {box: ""}) for box in BOXES),
    ("{}password/", {"usable_password": "false", "unset-password": "1"}),
    ("{}delete/", {"post": "yes"}),
    (PLAYERS, {"action": "delete_selected", "post": "yes"}),
    ("/account/delete/", {"sure": "on", "current_password": PASSWORD}),
]


@pytest.mark.parametrize("is_last", [True, False])
@pytest.mark.parametrize(("url", "form"), WAYS_OUT)
def test_the_last_admin_cannot_leave(admin_client, url, form, is_last):
    me = Player.objects.get()
    PlayerFactory(is_staff=True, is_superuser=not is_last)
    form = form | {
        "username": me,
        "time_zone": "UTC",
        "_selected_action": me.pk,
    }
    page = admin_client.post(url.format(f"{PLAYERS}{me.pk}/"), form)
    unchanged = Player.objects.filter(
        pk=me.pk, password=me.password, **dict.fromkeys(BOXES, True)
    )
    assert unchanged.exists() == ("with no admin" in page.text) == is_last


def test_a_player_is_found_by_the_nickname_that_others_see(admin_client):
    pupil = MembershipFactory().player
    page = admin_client.get(PLAYERS, {"q": pupil.public_name.lower()})
    assert list(page.context["cl"].result_list) == [pupil]


def test_a_renamed_pupil_is_renamed_in_their_class(admin_client):
    place = MembershipFactory()
    edit(admin_client, place.player, nickname="Polite")
    place.refresh_from_db()
    assert place.name == "Polite"


def test_a_removed_pupils_name_is_not_in_the_log(admin_client):
    place = MembershipFactory()
    action = {"action": "remove_pupil", "_selected_action": place.pk}
    action["replaces"] = place.pk
    admin_client.post("/admin/classes/membership/", action)
    assert not Player.objects.filter(pk=place.player_id).exists()
    assert place.name not in LogEntry.objects.get().object_repr
