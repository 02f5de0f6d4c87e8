from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from tests.factories.classes import MembershipFactory, SchoolClassFactory
from tests.factories.matches import LADDER, match_between
from tests.factories.pictures import pictured_pack
from tests.factories.players import PlayerFactory
from tests.factories.tournaments import (
    game_of,
    pick,
    play_game,
    settle,
    started,
    tournament_of,
)
from trumps.models.matches import Match, Seat
from trumps.models.pictures import picture_url
from trumps.models.tournaments import Entrant, Tournament
from trumps.rules.shipped import shipped_id
from trumps.services.matches import moves
from trumps.services.packs import library
from trumps.services.tournaments import organising

pytestmark = pytest.mark.django_db

INDEX = "/trumps/tournaments/"
FORM = {
    "name": "Cup",
    "pack": shipped_id("heroes"),
    "format": "swiss",
    "return_game": "reshuffled",
    "deals": 1,
    "round_limit": 30,
    "turn_seconds": 60,
}


def poll(client, page):
    headers = {"hx-request": "true", "page-stamp": page.context["stamp"]}
    return client.get(page.wsgi_request.get_full_path(), headers=headers)


def table_of(player):
    return f"/trumps/matches/{game_of(player).pk}/"


def test_a_visitor_makes_one_with_bots(client):
    page = client.post(INDEX, FORM | {"hard_bots": 2}, follow=True)
    assertContains(page, "Hard bot 2")
    assertContains(page, "Start the tournament")


def test_rounds_for_a_round_robin_are_refused_beside_the_field(signed_in):
    page = signed_in.post(INDEX, FORM | {"format": "round_robin", "rounds": 3})
    assert [*page.context["form"].errors] == ["rounds"]
    assertContains(page, '<details id="more-settings" open>')


def test_a_teacher_comes_from_the_class_with_it_chosen(signed_in, player):
    school_class = SchoolClassFactory(teacher=player)
    MembershipFactory(school_class=school_class, name="Zoe")
    link = f"{INDEX}?class={school_class.pk}"
    assertContains(signed_in.get(f"/classes/{school_class.pk}/live/"), link)
    assertContains(signed_in.get(link), f'"{school_class.pk}" selected')
    form = FORM | {"school_class": school_class.pk}
    assertContains(signed_in.post(link, form, follow=True), "Zoe")


def test_a_teacher_is_told_when_the_class_does_not_fit(signed_in, player):
    school_class = SchoolClassFactory(teacher=player)
    MembershipFactory.create_batch(2, school_class=school_class)
    form = FORM | {"school_class": school_class.pk, "easy_bots": 63}
    page = signed_in.post(INDEX, form, follow=True)
    assertContains(page, "too few places for the whole class")


def test_the_page_gives_the_command_that_enters_a_program(client):
    url = tournament_of().get_absolute_url()
    assertContains(client.get(url), f"--join http://testserver{url}")


def test_an_idle_projector_reads_no_cards(client):
    url = started(PlayerFactory(), rival := PlayerFactory()).get_absolute_url()
    page = client.get(f"{url}projector/")
    with CaptureQueriesContext(connection) as queries:
        assert poll(client, page).status_code == 204
    assert not any("table_data" in query["sql"] for query in queries)
    pick(game_of(rival))
    assert poll(client, page).status_code == 200


def test_namesakes_enter_without_accounts_and_are_told_apart(client):
    url = tournament_of().get_absolute_url()
    for _ in range(2):
        client.cookies.clear()
        page = client.post(url, {"nickname": "Sam"}, follow=True)
    assertContains(page, "You are in, as <bdi>Sam (2)</bdi>")


def test_one_who_is_too_late_is_told_so(signed_in):
    page = signed_in.post(started("easy", "hard").get_absolute_url())
    assertContains(page, "too late to enter")


def test_a_poll_is_empty_until_something_changes(signed_in, player):
    tournament = tournament_of(player, PlayerFactory())
    page = signed_in.get(tournament.get_absolute_url())
    assert poll(signed_in, page).status_code == 204
    organising.start(tournament)
    assert poll(signed_in, page)["HX-Redirect"] == table_of(player)


def test_a_player_may_look_at_the_standings_during_a_game(signed_in, player):
    tournament = started(player, PlayerFactory())
    url = tournament.get_absolute_url()
    assert signed_in.get(url).url == table_of(player)
    page = signed_in.get(url, {"match": game_of(player).pk})
    assert poll(signed_in, page).status_code == 204
    play_game(game_of(player))
    assert poll(signed_in, page)["HX-Redirect"] == table_of(player)


def test_no_page_for_onlookers_shows_a_face_down_card(signed_in, player):
    url = started(player, PlayerFactory()).get_absolute_url()
    pick(match := game_of(player))
    shown = {card for _, card in match.rounds.get().cards}
    pages = ["tables/1/", "tables/1/?game=1&round=2", "projector/"]
    text = "".join(signed_in.get(url + each).text for each in pages)
    text += signed_in.get(url, {"match": match.pk}).text
    assert {n for n in range(10) if f"Rung {n}" in text} == shown


def test_a_sealed_game_has_no_replay(signed_in, player, client):
    tournament = started(player, PlayerFactory())
    play_game(first := game_of(player))
    settle(tournament)
    for url in [
        f"{tournament.get_absolute_url()}tables/1/?game=1&round=1",
        f"/trumps/matches/{first.pk}/replay/",
    ]:
        assertContains(signed_in.get(url), "face down again")
        assertNotContains(signed_in.get(url), "Rung")


def test_the_admin_sees_no_round_of_a_sealed_game(admin_client, player):
    tournament = started(player, PlayerFactory())
    play_game(first := game_of(player))
    settle(tournament)
    page = admin_client.get("/admin/trumps/matchround/", {"match": first.pk})
    assert page.context["cl"].result_count == 0


def test_one_who_is_away_takes_their_seat_back(signed_in):
    tournament = started(*PlayerFactory.create_batch(2))
    [player] = (s.player for s in Seat.objects.all() if not s.has_turn)
    signed_in.force_login(player)
    Seat.objects.filter(player=player).update(missed=2)
    assert "I’m back" in unescape(signed_in.get(table_of(player)).text)
    page = signed_in.post(tournament.get_absolute_url(), follow=True)
    assert page.request["PATH_INFO"] == table_of(player)
    assert Seat.objects.get(player=player).missed == 0


def test_the_organiser_takes_out_ends_and_deletes(signed_in, player):
    people = PlayerFactory.create_batch(4)
    url = started(*people, organiser=player).get_absolute_url()
    signed_in.post(f"{url}withdraw/", {"entrant": 2})
    assert Entrant.objects.get(withdrawn=True).player == people[1]
    assertContains(signed_in.post(f"{url}end/", follow=True), "Round 1 of 1")
    signed_in.post(f"{url}delete/")
    assert not Tournament.objects.exists()
    assert not Match.objects.exists()


def test_any_finished_match_can_be_replayed(signed_in, player):
    piles = [[9, 8, 7, 6, 5], [0, 1, 2, 3, 4]]
    match_id = match_between(player, bots=["easy"], piles=piles, round_limit=2)
    for round in (1, 2):
        moves.play_move(player, match_id, "Height", round)
    url = f"/trumps/matches/{match_id}/replay/"
    assertContains(signed_in.get(f"/trumps/matches/{match_id}/"), url)
    assertContains(signed_in.get(url), "Rung 9")
    assertContains(signed_in.get(url, {"round": 99}), "Round 2 of 2")
    assert signed_in.get(url, {"round": "x"}).status_code == 400


def test_a_tournament_keeps_the_pictures_of_a_deleted_pack(signed_in, player):
    stored = pictured_pack(player, LADDER, 1)
    choices = {"format": "swiss", "return_game": "none", "deals": 1}
    limits = {"round_limit": 1, "turn_seconds": 60}
    organising.create(player, stored.pack, **choices, **limits)
    library.delete_pack(player, stored.pk)
    url = picture_url(stored.pack.cards[0].picture)
    assert signed_in.get(url).status_code == 200


def test_the_standings_need_no_more_queries_for_more_entrants(
    client, django_assert_max_num_queries
):
    url = started(*PlayerFactory.create_batch(16)).get_absolute_url()
    for page in (url, f"{url}projector/"):
        with django_assert_max_num_queries(8):
            client.get(page)


def test_a_pupil_is_called_though_newer_tournaments_wait(signed_in, player):
    school_class = MembershipFactory(player=player).school_class
    first = tournament_of(player, PlayerFactory(), school_class=school_class)
    for _ in range(3):
        tournament_of(school_class=school_class)
    url = reverse("tournaments:of_class", args=[school_class.pk])
    page = signed_in.get(url)
    organising.start(first)
    settle(first)
    assert poll(signed_in, page)["HX-Redirect"] == table_of(player)
