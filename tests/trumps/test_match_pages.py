import pytest

from cardsite.players.models import Player
from tests.factories.matches import (
    LADDER,
    match_between,
    run_out_the_clock,
    stack_piles,
)
from tests.factories.packs import StoredPackFactory
from tests.factories.players import PlayerFactory
from trumps.models.matches import Match
from trumps.rules.packs.pack import Pack, PackCard, Stat
from trumps.services.matches import lobby, moves
from trumps.services.matches.seat_views import catch_up_and_view

INDEX = "/trumps/matches/"
HIGH_AND_LOW = [[9, 8, 7, 6, 5], [0, 1, 2, 3, 4]]


@pytest.fixture
def settings_form(db):
    pack = StoredPackFactory(contents=LADDER, shared=True)
    return {"pack": pack.pk, "round_limit": 12, "turn_seconds": 30}


@pytest.fixture
def friend(db):
    return PlayerFactory(username="grace")


@pytest.fixture
def match_id(player, friend):
    return match_between(player, friend, piles=HIGH_AND_LOW)


@pytest.fixture
def url(match_id):
    return f"{INDEX}{match_id}/"


@pytest.fixture
def waiting(friend):
    return f"{INDEX}{lobby.create(friend, LADDER, open_seats=1)}/"


def pick(client, url, stat, round=1):
    body = {"stat": stat, "round": round}
    return client.post(f"{url}moves/", body, follow=True).text


def test_a_visitor_starts_a_match_as_a_guest(client, settings_form):
    seats = {"seat_2": "hard", "seat_5": "friend"}
    page = client.post(INDEX, settings_form | seats, follow=True)
    match = Match.objects.get()
    assert match.seat_names[1:] == ["Open seat", "Hard bot 3"]
    assert (match.round_limit, match.turn_seconds) == (12, 30)
    assert f"http://testserver{INDEX}{match.pk}/join/" in page.text
    assert "12 rounds, with 30 seconds for each pick" in page.text


def test_a_match_needs_an_opponent_and_the_form_keeps_its_values(
    client, settings_form
):
    page = client.post(INDEX, settings_form).text
    assert "Seat a friend or a bot" in page
    assert 'value="12"' in page
    assert not Match.objects.exists()


def test_too_small_a_pack_is_refused_beside_its_field(client, settings_form):
    seats = {f"seat_{n}": "easy" for n in range(2, 7)}
    small = {"pack": StoredPackFactory(shared=True).pk}
    form = client.post(INDEX, settings_form | seats | small).context["form"]
    assert "only 4 cards" in form.errors["pack"][0]


def test_a_link_preselects_a_shared_pack(client, db):
    pack = StoredPackFactory(shared=True)
    form = client.get(INDEX, {"pack": pack.pk}).context["form"]
    assert form.fields["pack"].choices[0][0] == pack.pk


def test_a_link_to_a_private_pack_says_so_and_selects_none(client, db):
    page = client.get(INDEX, {"pack": StoredPackFactory().pk})
    assert "private or deleted" in page.text
    assert page.context["form"].fields["pack"].choices[0][0] == ""


def test_the_tables_own_address_invites_too_and_makes_no_guest(
    client, waiting
):
    page = client.get(waiting, follow=True).text
    assert "Join a match of Ladder" in page
    assert "1 minute for each pick" in page
    assert Player.objects.count() == 1


def test_a_guest_joins_under_a_name_of_their_choice(client, waiting):
    page = client.post(f"{waiting}join/", {"nickname": "Sam"}, follow=True)
    assert Match.objects.get().seat_names == ["grace", "Sam"]
    assert "is picking" in page.text


def test_a_bad_nickname_takes_no_seat(client, waiting):
    page = client.post(f"{waiting}join/", {"nickname": "a\x07b"})
    assert "nickname" in page.context["form"].errors
    assert Match.objects.get().status == "waiting"


def test_a_latecomer_learns_only_that_the_match_has_started(client, url):
    page = client.get(f"{url}join/").text
    assert "This match has started" in page
    assert "grace" not in page


@pytest.mark.parametrize("route", ["", "poll/", "rounds/"])
def test_a_stranger_cannot_watch(client, url, route):
    assert client.get(url + route).status_code == 404


def test_leaving_returns_to_the_list(signed_in, player):
    match_id = lobby.create(player, LADDER, open_seats=1)
    assert signed_in.post(f"{INDEX}{match_id}/leave/").url == INDEX
    assert not Match.objects.exists()


def test_the_host_starts_with_a_bot_in_the_open_seat(signed_in, player):
    url = f"{INDEX}{lobby.create(player, LADDER, open_seats=1)}/start/"
    assert "need an opponent" in signed_in.post(url, follow=True).text
    assert (
        "Your pick" in signed_in.post(url, {"bot": "easy"}, follow=True).text
    )


def test_the_page_shows_the_reveal_your_card_and_no_other(signed_in, url):
    page = pick(signed_in, url, "Height")
    assert "You take it." in page
    assert {n for n in range(10) if f"Rung {n}" in page} == {9, 0, 8}


def test_a_double_click_plays_one_round_and_says_so(signed_in, url):
    pick(signed_in, url, "Height")
    assert pick(signed_in, url, "Height").count("It is round 2 now.") == 1
    assert Match.objects.get().rounds.count() == 1


def test_your_own_round_stays_on_the_table_while_bots_play_on(
    signed_in, player
):
    piles = [[5, 0, 1, 2, 3], [6, 9, 8, 7, 4]]
    match_id = match_between(player, bots=["normal"], piles=piles)
    body = {"stat": "Height", "round": 1}
    page = signed_in.post(f"{INDEX}{match_id}/moves/", body, follow=True)
    assert page.context["scene"].headline.number == 1
    assert page.context["scene"].later[0].number == 2


def test_a_poll_is_empty_until_something_changes(
    signed_in, player, url, match_id, django_assert_max_num_queries
):
    known = {"stamp": catch_up_and_view(player, match_id).stamp}
    signed_in.get(url)
    with django_assert_max_num_queries(3):  # Session, player and stamp.
        assert signed_in.get(f"{url}poll/", known).status_code == 204
    run_out_the_clock(match_id)
    assert "Time ran out" in signed_in.get(f"{url}poll/", known).text


def test_afterwards_come_the_rounds_and_a_rematch(signed_in, url):
    pick(signed_in, url, "Wheels")
    assert "You resigned." in signed_in.post(f"{url}resign/", follow=True).text
    assert "A tie: 2 cards in the pot." in signed_in.get(f"{url}rounds/").text
    assert "Loss" in signed_in.get(INDEX).text
    rematch = signed_in.post(f"{url}rematch/", follow=True)
    assert "Waiting for players" in rematch.text


def test_namesakes_are_told_apart_by_their_seats(client, waiting):
    page = client.post(f"{waiting}join/", {"nickname": "Grace"}, follow=True)
    assert Match.objects.get().seat_names == ["grace (1)", "Grace (2)"]
    assert "<bdi>grace (1)</bdi> is picking" in page.text


def test_a_refused_join_renames_nobody(client, waiting, settings):
    client.post("/trumps/start/")
    settings.MATCHES_PER_PLAYER = 0
    page = client.post(f"{waiting}join/", {"nickname": "Sam"})
    assert "unfinished matches" in page.text
    assert not Player.objects.filter(nickname="Sam").exists()


def test_a_late_join_makes_no_guest(client, url):
    page = client.post(f"{url}join/", {"nickname": "Sam"})
    assert "This match has started" in page.text
    assert Player.objects.count() == 2


def test_a_long_run_of_bot_picks_is_counted_in_full(signed_in, player):
    cards = tuple(PackCard(f"Step {n}", (n,)) for n in range(200))
    pack = Pack("Stairs", (Stat("Height"),), cards)
    match_id = lobby.create(player, pack, ["easy"], round_limit=81)
    stack_piles(match_id, [list(range(100)), list(range(100, 200))])
    page = pick(signed_in, f"{INDEX}{match_id}/", "Height")
    assert "Round 1. You picked" in page
    assert "bots picked 80 rounds" in page
    assert "last 30 picks" in page


def test_a_rematch_that_you_sit_in_is_a_link(signed_in, player, match_id, url):
    moves.resign(player, match_id)
    rematch = lobby.rematch(player, match_id)
    assert f'href="{INDEX}{rematch}/"' in signed_in.get(url).text


def test_a_pick_that_is_sent_again_draws_no_warning(signed_in, url):
    body, key = {"stat": "Height", "round": 1}, {"Idempotency-Key": "one"}
    for _ in "12":
        page = signed_in.post(f"{url}moves/", body, headers=key, follow=True)
    assert "You take it." in page.text
    assert "It is round 2 now." not in page.text


def test_a_match_shows_values_as_typed_and_compares_their_worth(
    signed_in, player, friend
):
    prices = {"£1.2k": 1200, "£900": 900, "£5": 5, "£2": 2}
    cards = tuple(
        PackCard(f"C{v}", (v,), shown=(t,)) for t, v in prices.items()
    )
    pack = Pack("Shop", (Stat("Price", "£"),), cards)
    match_id = lobby.create(player, pack, open_seats=1)
    lobby.join(friend, match_id)
    stack_piles(match_id, [[0, 2], [1, 3]])
    page = pick(signed_in, f"{INDEX}{match_id}/", "Price")
    rounds = signed_in.get(f"{INDEX}{match_id}/rounds/").text
    assert "£1.2k</b>" in page
    assert "<b>£1.2k <small></small></b>" in rounds
    assert catch_up_and_view(player, match_id).you.cards == 3
