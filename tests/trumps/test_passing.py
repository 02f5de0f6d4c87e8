import pytest

from cardsite.erasure import erase_players, erasing
from cardsite.players.models import Player
from tests.factories.matches import LADDER, passed_game, run_out_the_clock
from tests.factories.packs import StoredPackFactory
from tests.factories.pictures import pictured_pack
from tests.factories.players import PlayerFactory
from trumps.api.export import export
from trumps.models.matches import Match, MatchRecord, Seat
from trumps.models.packs import PackSnapshot
from trumps.models.ratings import Rating
from trumps.rules.shipped import shipped_id
from trumps.services.matches import passing

GAMES = "/api/v1/trumps/pass-and-play"
PAGES = "/trumps/matches/pass-and-play/"
HIGH_AND_LOW = [[9, 8, 7, 6, 5], [0, 1, 2, 3, 4]]
THREE = {"names": ["Mia", "Dad", "Gran"], "piles": [[9, 1], [8, 2], [7, 3]]}
HEIGHT = {"seat": 0, "stat": "Height", "round": 1}
PRICE = HEIGHT | {"stat": "Price"}


@pytest.fixture
def game(player):
    return passed_game(player, piles=HIGH_AND_LOW)


@pytest.fixture
def post(api):
    return lambda game, route, **body: api.post(
        f"{GAMES}/{game}/{route}", body, format="json"
    )


@pytest.fixture
def create(api, player):
    pack = StoredPackFactory(player=player, contents=LADDER)
    return lambda **body: api.post(
        GAMES, {"pack": pack.pk, **body}, format="json"
    )


def names_in(answer):
    return [seat["name"] for seat in answer["seats"]]


def test_people_sit_before_bots_and_namesakes_are_told_apart(create):
    answer = create(names=[" Sam", "sam", "Mia"], bots=["easy"])
    game = answer.json()
    assert answer.status_code == 201
    assert names_in(game) == ["Sam (1)", "sam (2)", "Mia", "Easy bot 4"]
    assert [s["kind"] for s in game["seats"]] == ["person"] * 3 + ["bot"]
    assert (game["picker"], game["card"], game["round"]) == (0, None, 1)


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ({"names": ["Mia"], "bots": ["easy"]}, "at least 2 people"),
        ({"names": list("abcde"), "bots": ["easy"] * 2}, "6 seats, not 7"),
        ({"names": list("abcdefg")}, "no more than 6"),
        ({"names": ["Mia", "\u200b"]}, "visible characters"),
        ({"names": ["Mia", "Dad"], "rated": True}, "rated"),
    ],
)
def test_a_bad_table_is_refused(create, body, says):
    answer = create(**body)
    assert (answer.status_code, says in answer.text) == (400, True)
    assert not Match.objects.exists()


def test_unfinished_games_are_limited(create, game, settings):
    settings.MATCHES_PER_PLAYER = 1
    assert create(names=["a", "b"]).json()["code"] == "too_many_matches"


def test_a_card_is_shown_once_for_each_lifting(api, post, game):
    assert post(game, "card", version=1).json()["card"]["name"] == "Rung 9"
    assert post(game, "card", version=1).json()["code"] == "stale_cover"
    assert "Rung" not in api.get(f"{GAMES}/{game}").text
    assert post(game, "card", version=2).json()["deadline"] is None


def test_a_pick_is_revealed_and_the_next_card_is_not(api, post, game):
    answer = post(game, "moves", **PRICE)
    assert (answer.json()["picker"], "Rung 1" in answer.text) == (1, False)
    [shown] = api.get(f"{GAMES}/{game}/rounds").json()["results"]
    assert [c["card"]["name"] for c in shown["cards"]] == ["Rung 9", "Rung 0"]
    assert post(game, "moves", **PRICE).json()["code"] == "stale_round"


def test_the_clock_runs_from_the_first_lifting_of_a_turn(api, post, player):
    game = passed_game(player, piles=HIGH_AND_LOW, turn_seconds=30)
    assert api.get(f"{GAMES}/{game}").json()["deadline"] is None
    deadline = post(game, "card", version=1).json()["deadline"]
    assert deadline
    assert post(game, "card", version=2).json()["deadline"] == deadline
    run_out_the_clock(game)
    assert post(game, "card", version=3).json()["code"] == "stale_cover"
    after = api.get(f"{GAMES}/{game}").json()
    assert [r["timed_out"] for r in after["recent_rounds"]] == [True]
    assert after["deadline"] is None


def test_bots_play_up_to_a_person(post, player):
    piles = [[1, 9, 0], [2, 5, 3], [8, 6, 4]]
    game = passed_game(player, piles=piles, bots=["normal"])
    rounds = post(game, "moves", **HEIGHT).json()["recent_rounds"]
    assert [r["picker"] for r in rounds] == [0, 2]


def test_dropping_out_passes_the_pick_and_outdates_the_cover(post, player):
    game = passed_game(player, **THREE)
    after = post(game, "drop-out", seat=0).json()
    assert (after["picker"], after["pot"], after["round"]) == (1, 2, 1)
    assert post(game, "card", version=1).json()["code"] == "stale_cover"
    assert post(game, "moves", **HEIGHT).json()["code"] == "out_of_turn"


@pytest.mark.parametrize("seat", [-1, 2, 3])
def test_only_a_person_can_drop_out(post, player, seat):
    game = passed_game(player, bots=["easy"])
    assert post(game, "drop-out", seat=seat).status_code == 400


def test_there_is_one_rematch_and_the_next_person_starts(post, player):
    game = passed_game(player, **THREE, round_limit=1, turn_seconds=15)
    assert post(game, "rematch").status_code == 409
    post(game, "moves", **HEIGHT)
    again = post(game, "rematch").json()
    assert names_in(again) == ["Dad", "Gran", "Mia"]
    assert (again["round_limit"], again["turn_seconds"]) == (1, 15)
    assert post(game, "rematch").json()["id"] == again["id"]


def test_a_game_counts_nowhere(api, create, post):
    game = create(pack=shipped_id("heroes"), names=["a", "b"]).json()["id"]
    for route in ("turns", "matches"):
        assert api.get(f"/api/v1/trumps/{route}").json()["results"] == []
    assert post(game, "drop-out", seat=1).json()["status"] == "finished"
    assert not Match.objects.get().rated
    assert not MatchRecord.objects.exists()
    assert not Rating.objects.exists()


def test_a_game_is_its_owners_alone(stranger, client, game):
    assert stranger.get(GAMES).json()["results"] == []
    assert stranger.delete(f"{GAMES}/{game}").status_code == 404
    lifting = stranger.post(f"{GAMES}/{game}/card", {"version": 1})
    assert lifting.status_code == 404
    joining = stranger.post(f"/api/v1/trumps/matches/{game}/join")
    assert joining.status_code == 409
    assert client.get(f"{PAGES}{game}/").status_code == 404
    assert "Mia" not in client.get(f"/trumps/matches/{game}/join/").text


def test_pictures_outlast_the_sharing_of_their_pack(api, post, player):
    stored = pictured_pack(PlayerFactory())
    game = passing.create(player, stored.pack, ["Mia", "Dad"])
    match = Match.objects.get()
    match.table_data["piles"] = [[0], [1]]
    match.save()
    picture = post(game, "card", version=1).json()["card"]["picture"]
    assert api.get(picture).status_code == 200
    api.delete(f"{GAMES}/{game}")
    assert api.get(picture).status_code == 404


def test_the_download_has_each_name_and_no_hidden_card(post, player, game):
    post(game, "moves", **HEIGHT)
    seats = export(player)["matches"]["pass_and_play"]
    shown = {s["name"]: [r["card"] for r in s["rounds"]] for s in seats}
    assert shown == {"Mia": ["Rung 9"], "Dad": ["Rung 0"]}


def test_games_go_with_their_owner(game):
    with erasing():
        erase_players(Player.objects.all())
    assert not Seat.objects.exists()
    assert not PackSnapshot.objects.exists()


def test_a_visitor_starts_a_game_and_is_offered_the_names_again(client, db):
    form = {"pack": shipped_id("heroes"), "round_limit": 9, "turn_seconds": 0}
    form |= {"name_1": "<i>Mia", "name_4": "Dad", "bot_2": "easy"}
    page = client.post(PAGES, form, follow=True).text
    assert "&lt;i&gt;Mia</bdi>’s turn" in page
    assert Match.objects.get().seat_names == ["<i>Mia", "Dad", "Easy bot 3"]
    assert 'name="name_2" value="Dad"' in client.get(PAGES).text


def test_only_the_answer_to_lifting_holds_the_card(signed_in, game):
    url = f"{PAGES}{game}/"
    lifted = signed_in.post(f"{url}card/", {"version": 1})
    assert "Rung 9" in lifted.text
    assert "Rung 0" not in lifted.text
    assert "no-store" in lifted["Cache-Control"]
    resent = signed_in.post(f"{url}card/", {"version": 1}, follow=True)
    for page in (resent, signed_in.get(url), signed_in.get(f"{url}rounds/")):
        assert "Rung" not in page.text


@pytest.mark.parametrize(
    ("stat", "verdict"),
    [
        ("Price", "<bdi>Gran</bdi> wins!"),
        ("Wheels", "<bdi>Mia</bdi>, <bdi>Dad</bdi> and <bdi>Gran</bdi>."),
    ],
)
def test_the_result_names_who_won(signed_in, player, stat, verdict):
    game = passed_game(player, **THREE, round_limit=1)
    pick = HEIGHT | {"stat": stat}
    page = signed_in.post(f"{PAGES}{game}/moves/", pick, follow=True)
    assert verdict in page.text


def test_a_game_is_deleted_from_its_page(signed_in, game):
    for _ in range(2):
        assert signed_in.post(f"{PAGES}{game}/delete/").url == PAGES
    assert not Match.objects.exists()


def test_the_next_game_starts_on_the_last_ones_pack(signed_in, player):
    ladder = StoredPackFactory(player=player, contents=LADDER)
    StoredPackFactory(player=player)
    passed_game(player)
    page = signed_in.get("/trumps/matches/pass-and-play/")
    assert f'"{ladder.pk}" selected' in page.text
