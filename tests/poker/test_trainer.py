from datetime import timedelta

import pytest
from django.utils import timezone

from poker.api.export import export
from poker.models.trainer import Workout
from poker.services import trainer
from tests.factories.poker import WorkoutFactory

WORKOUTS = "/api/v1/poker/workouts"


@pytest.fixture
def workout(player):
    return WorkoutFactory(player=player)


@pytest.fixture
def url(workout):
    return f"{WORKOUTS}/{workout.pk}"


def dealt_ago(workout, seconds):
    workout.questions.update(asked=timezone.now() - timedelta(seconds=seconds))


def test_a_workout_is_ten_deals_of_different_kinds(api):
    started = api.post(WORKOUTS, {"drill": "winner"}).json()
    url = f"{WORKOUTS}/{started['id']}"
    for _ in range(10):
        api.post(f"{url}/answers", {"answer": "split"})
        dealt = api.post(f"{url}/questions")

    done = api.get(url).json()

    assert dealt.json()["code"] == "workout_finished"
    assert (done["finished"], done["question"]) == (True, None)
    assert len({answer["case"] for answer in done["answers"]}) == 10
    assert api.get(WORKOUTS).json()["results"] == [done]


@pytest.mark.parametrize(
    ("body", "game", "hole_cards"),
    [
        ({"drill": "winner"}, "holdem", 2),
        ({"drill": "winner", "game": "omaha"}, "omaha", 4),
        ({"drill": "hand", "case": "short_straight"}, "short_deck", 2),
        ({"drill": "share"}, "omaha_hilo", 4),
    ],
)
def test_a_workout_keeps_to_one_game(api, body, game, hole_cards):
    workout = api.post(WORKOUTS, body).json()

    assert workout["game"] == game
    assert len(workout["question"]["hands"][0]) == hole_cards


def test_a_quartered_hand_is_marked_and_shown_with_its_low(signed_in, player):
    workout = WorkoutFactory(
        player=player,
        drill="share",
        game="omaha_hilo",
        question__case="quartered",
        question__hands=["AH 2D JS 9S", "AS 2C KC KD"],
        question__board="4C 7D 8H KS QC",
    )

    assert trainer.answer_question(workout, "25").correct

    page = signed_in.get(f"/poker/trainer/{workout.pk}/").text
    assert "Low: 8-7-4-2-A" in page
    assert "game=omaha_hilo" in page


def test_one_kind_of_deal_can_be_practised_alone(api):
    body = {"drill": "hand", "case": "wheel"}
    url = f"{WORKOUTS}/{api.post(WORKOUTS, body).json()['id']}"

    assert api.post(f"{url}/answers", {"answer": "straight"}).json()["correct"]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"drill": "snap"}, "drill"),
        ({"drill": "hand", "case": "race"}, "case"),
        ({"drill": "equity", "game": "omaha"}, "game"),
        ({"drill": "hand", "game": "omaha", "case": "wheel"}, "case"),
    ],
)
def test_an_unknown_drill_or_case_starts_nothing(api, body, field):
    assert list(api.post(WORKOUTS, body).json()["errors"]) == [field]
    assert not Workout.objects.exists()


def test_an_open_question_gives_nothing_away(api, url, player):
    assert (
        "kicker" not in api.get(url).text + api.get("/api/v1/me/export").text
    )


def test_an_answer_is_timed_marked_and_explained(api, url, workout):
    dealt_ago(workout, 20)

    marked = api.post(f"{url}/answers", {"answer": 2}, format="json").json()

    assert (marked["correct"], marked["solution"]) == (False, "1")
    assert "king kicker" in marked["explanation"]
    assert 20 <= marked["seconds"] < 60


def test_a_bad_or_stale_answer_changes_nothing(api, url):
    bad = api.post(f"{url}/answers", {"answer": "3"})
    stale = api.post(f"{url}/answers", {"answer": "1", "position": 2})

    assert (bad.status_code, stale.status_code) == (400, 409)
    assert api.get(url).json()["answered"] == 0


def test_an_open_question_cannot_be_swapped_for_another(api, url):
    assert (
        api.post(f"{url}/questions").json() == api.get(url).json()["question"]
    )


def test_of_two_answers_at_once_only_the_first_counts(workout):
    seen_earlier = Workout.objects.prefetch_related("questions").get()
    trainer.answer_question(workout, "1")

    with pytest.raises(trainer.NoOpenQuestion):
        trainer.answer_question(seen_earlier, "2")

    assert Workout.objects.values_list("answered", "number_correct")[0] == (
        1,
        1,
    )


def test_progress_is_by_kind_with_a_long_pause_cut_short(api, player):
    for owner, response in [(player, "1"), (player, "2"), (None, "1")]:
        workout = WorkoutFactory(**{"player": owner} if owner else {})
        dealt_ago(workout, 3600)
        trainer.answer_question(workout, response)

    cases = api.get("/api/v1/poker/progress").json()["drills"][1]["cases"]

    assert [case for case in cases if case["answered"]] == [
        {
            "case": "kicker_plays",
            "name": "A kicker that plays",
            "game": "holdem",
            "answered": 2,
            "number_correct": 1,
            "percent_correct": 50,
            "seconds_each": 60,
        }
    ]


def test_a_workout_is_private(stranger, client, url, workout):
    assert stranger.get(url).status_code == 404
    assert stranger.post(f"{url}/answers", {"answer": "1"}).status_code == 404
    assert stranger.post(f"{url}/answers").status_code == 404
    assert client.get(f"/poker/trainer/{workout.pk}/").status_code == 404


def test_a_double_click_on_the_page_is_one_answer(signed_in, workout):
    url = f"/poker/trainer/{workout.pk}/answer/"
    signed_in.post(url, {"answer": "1", "position": 1})

    page = signed_in.post(url, {"answer": "2", "position": 1}, follow=True)

    assert "Correct!" in page.text
    assert Workout.objects.get().answered == 1


def test_the_export_takes_two_queries(player, django_assert_num_queries):
    for workout in WorkoutFactory.create_batch(3, player=player):
        trainer.answer_question(workout, "1")

    with django_assert_num_queries(2):
        workouts = list(export(player)["poker_workouts"])

    assert [each["answers"][0]["response"] for each in workouts] == ["1"] * 3


@pytest.mark.parametrize("model", ["workout", "question"])
def test_the_admin_finds_a_players_rows(admin_client, workout, model):
    url = f"/admin/poker/{model}/?q={workout.player.username}"

    (row,) = admin_client.get(url).context["cl"].result_list

    page = admin_client.get(f"/admin/poker/{model}/{row.pk}/change/")
    assert "A kicker that plays" in page.text


def test_progress_is_explained_until_there_is_some(signed_in, workout):
    page = signed_in.get("/poker/trainer/").text
    assert "each kind of deal appear here" in page
    assert "Unfinished" in page
