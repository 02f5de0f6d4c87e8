import csv
import io

import pytest

from tests.factories.classes import MembershipFactory, SchoolClassFactory
from tests.factories.packs import StoredPackFactory
from tests.factories.players import PlayerFactory
from tests.factories.tournaments import (
    game_of,
    pick,
    play_game,
    settle,
    started,
    tournament_of,
)
from trumps.models.matches import Match
from trumps.models.tournaments import Tournament
from trumps.rules.shipped import shipped_id

pytestmark = pytest.mark.django_db

URL = "/api/v1/trumps/tournaments"
NEW = {"name": "Cup", "pack": str(shipped_id("heroes")), "round_limit": 3}


def create(api, **more):
    return api.post(URL, NEW | more, format="json")


def names(answer):
    return [line["name"] for line in answer.json()["standings"]]


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def sheet(answer):
    return list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig"))))


def test_two_programs_and_a_bot_play_a_round_robin(api, api_for):
    made = create(api, format="round_robin", bots=["hard"])
    assert (made.status_code, made.json()["status"]) == (201, "waiting")
    assert names(made) == ["Hard bot 1"]
    url = f"{URL}/{made.json()['id']}"
    programs = [api_for(each) for each in PlayerFactory.create_batch(2)]
    for program in programs * 2:
        assert program.post(f"{url}/join").status_code == 200
    assert api.post(f"{url}/start").json()["status"] == "playing"
    while (seen := api.get(url).json())["status"] == "playing":
        for program in programs:
            take_turns(program)
    assert [line["played"] for line in seen["standings"]] == [4, 4, 4]
    assert sum(line["points"] for line in seen["standings"]) == 6


def take_turns(program):
    for match in program.get("/api/v1/trumps/turns").json()["results"]:
        move = {"stat": match["stats"][0]["name"], "round": match["round"]}
        url = f"/api/v1/trumps/matches/{match['id']}/moves"
        assert program.post(url, move).status_code == 200


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"name": " "}, "name"),
        ({"format": "knockout"}, "format"),
        ({"format": "round_robin", "rounds": 3}, "rounds"),
        ({"deals": 0}, "deals"),
        ({"bots": ["hard"] * 65}, "bots"),
        (
            {"bots": ["easy"] * 20, "format": "round_robin", "deals": 50},
            "bots",
        ),
        ({"seed": 1}, "seed"),
    ],
)
def test_bad_settings_are_refused_by_name(api, body, field):
    answer = create(api, **body)
    assert (answer.status_code, [*answer.json()["errors"]]) == (400, [field])
    assert not Tournament.objects.exists()


def test_someone_elses_pack_or_class_is_not_found(api):
    for body in [
        {"pack": StoredPackFactory().pk},
        {"class": SchoolClassFactory().pk},
    ]:
        assert create(api, **body).status_code == 404


def test_a_player_may_run_only_so_many_at_once(api, settings):
    settings.TOURNAMENTS_PER_PLAYER = 1
    create(api)
    assert refusal(create(api)) == (409, "too_many_tournaments")


def test_a_class_that_one_no_longer_teaches_is_not_counted(
    api, player, settings
):
    settings.TOURNAMENTS_PER_PLAYER = 1
    school_class = SchoolClassFactory(teacher=player)
    create(api, **{"class": school_class.pk})
    assert create(api).status_code == 409
    school_class.teachers.remove(player)
    assert create(api).status_code == 201


def test_the_sixty_fifth_entrant_is_refused(api):
    url = f"{URL}/{create(api, bots=['easy'] * 64).json()['id']}"
    assert refusal(api.post(f"{url}/join")) == (409, "tournament_full")


def test_it_starts_once_and_with_two(api, stranger):
    url = f"{URL}/{create(api).json()['id']}"
    api.post(f"{url}/join")
    assert refusal(api.post(f"{url}/start")) == (409, "too_few_entrants")
    stranger.post(f"{url}/join")
    assert api.post(f"{url}/start").json()["rounds"] == 1
    assert refusal(api.post(f"{url}/start")) == (409, "already_started")


def test_only_the_organiser_runs_it(api, player):
    url = f"{URL}/{tournament_of('easy', player).pk}"
    for answer in [
        api.post(f"{url}/start"),
        api.post(f"{url}/end"),
        api.post(f"{url}/withdraw", {"entrant": 1}),
        api.delete(url),
    ]:
        assert refusal(answer) == (403, "forbidden")
    assert names(api.post(f"{url}/withdraw")) == ["Easy bot 1"]
    assert refusal(api.post(f"{url}/withdraw")) == (409, "not_entered")


def test_the_organiser_withdraws_others_and_deletes(api, player):
    tournament = started(*PlayerFactory.create_batch(2), organiser=player)
    url = f"{URL}/{tournament.pk}"
    lines = api.post(f"{url}/withdraw", {"entrant": 2}).json()["standings"]
    assert [line["entrant"] for line in lines if line["withdrawn"]] == [2]
    assert api.delete(url).status_code == 204
    assert (api.get(url).status_code, Match.objects.count()) == (404, 0)


def test_a_class_is_entered_by_its_own_names(api, player, api_for, stranger):
    school_class = SchoolClassFactory(teacher=player)
    zoe = MembershipFactory(
        school_class=school_class, name="Zoe", player=PlayerFactory()
    )
    MembershipFactory(school_class=school_class, name="Abe")
    made = create(api, **{"class": school_class.pk})
    url, pupil = f"{URL}/{made.json()['id']}", api_for(zoe.player)
    assert names(made) == names(pupil.post(f"{url}/join")) == ["Abe", "Zoe"]
    assert stranger.post(f"{url}/join").status_code == 404
    assert pupil.post(f"{url}/start").status_code == 403
    assert len(pupil.get(URL).json()["results"]) == 1
    assert stranger.get(URL).json()["results"] == []
    school_class.teachers.add(colleague := PlayerFactory())
    assert api_for(colleague).post(f"{url}/start").status_code == 200


def test_a_class_that_does_not_fit_enters_one_by_one(api, player):
    school_class = SchoolClassFactory(teacher=player)
    MembershipFactory.create_batch(2, school_class=school_class)
    made = create(api, bots=["easy"] * 63, **{"class": school_class.pk})
    assert len(names(made)) == 63


def test_watching_shows_only_the_cards_turned_up(api, player, stranger):
    tournament = started(player, PlayerFactory())
    url, match = f"{URL}/{tournament.pk}/tables/1", game_of(player)
    seen = api.get(f"{URL}/{tournament.pk}").json()
    assert seen["your_match"] == str(match.pk)
    assert "Rung" not in api.get(url).text
    pick(match)
    watched = api.get(url)
    assert watched.text.count("Rung") == 2
    assert watched.json() == stranger.get(url).json()
    assert api.get(url, {"after": 1}).json()["rounds"] == []
    assert api.get(url, {"game": 2}).status_code == 404
    assert match.seed not in watched.text


def test_a_game_is_sealed_while_its_deal_is_played_again(api, player):
    tournament = started(player, PlayerFactory(), round_limit=3)
    first = game_of(player)

    def rounds_shown():
        watched = api.get(f"{URL}/{tournament.pk}/tables/1", {"game": 1})
        own = f"/api/v1/trumps/matches/{first.pk}"
        download = api.get("/api/v1/me/export").json()
        lists = [
            watched.json()["rounds"],
            api.get(own).json()["recent_rounds"],
            api.get(f"{own}/rounds").json()["results"][::-1],
            download["matches"]["matches"][0]["rounds"],
        ]
        return [[round["number"] for round in each] for each in lists]

    play_game(first)
    settle(tournament)
    assert rounds_shown() == [[], [3], [3], []]
    play_game(game_of(player))
    assert rounds_shown() == [[1, 2, 3]] * 4


def test_tables_are_listed_by_round(api):
    url = f"{URL}/{started('easy', 'normal', 'hard').pk}/tables"
    bye, table = api.get(url, {"round": 2}).json()["results"]
    assert (len(bye["sides"]), bye["results"], bye["dealt"]) == (1, [], 0)
    assert (table["number"], table["dealt"], table["finished"]) == (3, 2, True)
    assert sum(side["points"] for side in table["sides"]) == 2


def test_results_export_as_csv_in_which_names_stay_text(api, api_for):
    sly = PlayerFactory(username="=1+1")
    tournament = tournament_of(sly, "easy", return_game="none")
    url = f"{URL}/{tournament.pk}"
    api_for(tournament.organiser).post(f"{url}/start")
    api_for(sly).post(f"{url}/withdraw")
    settle(tournament)
    standings = sheet(api.get(f"{url}/export"))
    assert standings[0][:3] == ["rank", "name", "played"]
    assert [",".join(row) for row in standings[1:]] == [
        "1,Easy bot 2,1,1,0,0,0,1,0,0,0,no",
        "2,'=1+1,1,0,0,1,0,0,1,0,0,yes",
    ]
    assert sheet(api.get(f"{url}/export", {"sheet": "games"}))[1:] == [
        ["1", "1", "1", "'=1+1", "Easy bot 2", "0", "1", "forfeit"]
    ]


def test_the_download_has_ones_own_results_and_no_names(api, player):
    rival = PlayerFactory()
    tournament = started(rival, player)
    api.post(f"/api/v1/trumps/matches/{game_of(player).pk}/resign")
    settle(tournament)
    download = api.get("/api/v1/me/export")
    [entered] = download.json()["tournaments"]
    assert entered["tables"] == [{"round": 1, "bye": False, "points": [0]}]
    assert f'"{rival.username}"' not in download.text
