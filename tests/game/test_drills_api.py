from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game.models.drills import DrillAnswer, DrillItem
from game.services.drills import due_count
from tests.factories.guess import DrillAnswerFactory, StackFactory

NOON = datetime(2030, 3, 1, 12, tzinfo=UTC)
FIRST = "position_to_card:1"


@pytest.fixture
def stack(player):
    return StackFactory(player=player)


@pytest.fixture
def url(stack):
    return f"/api/v1/stacks/{stack.key}"


@pytest.fixture
def post(api, url):
    return lambda path, **body: api.post(f"{url}/{path}", body, "json").json()


@pytest.fixture
def learn_first(post):
    """Takes the first position's question through its first day."""

    def learn_first():
        post("lessons", count=1, kinds=["position_to_card"])
        for _ in range(2):
            post("answers", question=FIRST, response="4C", milliseconds=5000)

    return learn_first


@pytest.fixture
def set_clock(monkeypatch):
    return lambda now: monkeypatch.setattr(timezone, "now", lambda: now)


def test_new_cards_come_four_at_a_time(api, url, post):
    drill = api.get(f"{url}/drill").json()
    assert (drill["questions"], drill["unlearned"]) == ([], 6)
    assert drill["lesson"][0] == {"position": 1, "card": "4C"}
    drill = post("lessons")
    assert (drill["due"], drill["answers_left"]) == (14, 28)
    assert [new["position"] for new in drill["lesson"]] == [5, 6]


def test_a_published_stack_is_drilled_by_its_name(api, player):
    api.post("/api/v1/stacks/mnemonica/lessons", {"count": 52})
    due = api.get("/api/v1/drills").json()
    assert due["due"] == due_count(player) == 208
    assert due["stacks"][0]["id"] == "mnemonica"
    assert api.get("/api/v1/stacks").json()["results"] == []


def test_a_lesson_ends_when_each_question_was_right_twice(post, stack):
    answers = {question.id: question.answer for question in stack.questions}
    drill = post("lessons", count=2)
    while drill["questions"]:
        asked = drill["questions"][0]["id"]
        drill = post("answers", question=asked, response=answers[asked])[
            "drill"
        ]
    assert (drill["turn"], drill["due"]) == (12, 0)


@pytest.mark.parametrize(
    ("response", "milliseconds", "rating"),
    [
        ("four of clubs", 900, "good"),
        ("4C", 6000, "hard"),
        ("4H", 900, "again"),
        ("", 900, "again"),
    ],
)
def test_an_answer_is_rated(post, response, milliseconds, rating):
    reply = {"response": response, "milliseconds": milliseconds}
    result = post("answers", question=FIRST, **reply)["result"]
    assert (result["rating"], result["answer"]) == (rating, "4C")


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"response": "banana"}, "response"),
        ({"question": "next_card:2S"}, "question"),
        ({"last": 7}, "last"),
    ],
)
def test_a_bad_answer_changes_nothing(api, url, post, change, field):
    reply = {"question": FIRST, "response": "4C"} | change
    assert list(post("answers", **reply)["errors"]) == [field]
    assert api.get(f"{url}/drill").json()["turn"] == 0


def test_a_repeated_turn_is_one_answer(post):
    reply = {"question": FIRST, "response": "4C", "turn": 0}
    post("answers", **reply)
    assert post("answers", **reply)["code"] == "stale_turn"
    assert DrillAnswer.objects.count() == 1


def test_questions_already_in_hand_are_not_sent_again(post):
    held = [question["id"] for question in post("lessons")["questions"]]
    drill = post("answers", question=held[0], response="", waiting=held[1:])
    sent = {question["id"] for question in drill["drill"]["questions"]}
    assert len(sent - set(held[1:])) == 4


def test_a_long_backlog_is_no_reason_to_refuse_an_answer(post):
    reply = {"question": FIRST, "response": "4C", "waiting": [FIRST] * 208}
    assert post("answers", **reply)["result"]["correct"]


def test_a_day_is_the_players_own(player, learn_first, set_clock):
    player.time_zone = "Asia/Tokyo"
    player.save()
    set_clock(NOON)
    learn_first()
    set_clock(NOON + timedelta(hours=2, minutes=59))
    assert due_count(player) == 0
    set_clock(NOON + timedelta(hours=3))
    assert due_count(player) == 1


def test_practice_moves_only_what_is_missed(api, url, post, learn_first):
    learn_first()
    before = DrillItem.objects.get().memory
    drill = api.get(f"{url}/drill?practice=true").json()
    assert [question["id"] for question in drill["questions"]] == [FIRST]
    assert post("answers", question=FIRST, response="4C")["result"]["practice"]
    assert DrillItem.objects.get().memory == before
    assert post("answers", question=FIRST, response="AS")["drill"]["due"] == 1


def test_practice_on_chosen_cards_keeps_to_what_was_learned(api, url, post):
    post("lessons", count=1, kinds=["position_to_card"])
    asked = api.get(f"{url}/drill?practice=true&cards=4C").json()["questions"]
    assert [question["id"] for question in asked] == [FIRST]
    unmet = api.get(f"{url}/drill?practice=true&cards=AS").json()["questions"]
    assert len(unmet) == 4


def test_a_practice_miss_on_an_unlearned_card_comes_back(api, url, post):
    assert post("answers", question=FIRST, response="4C")["drill"]["due"] == 0
    drill = post("answers", question=FIRST, response="AS")["drill"]
    assert [question["id"] for question in drill["questions"]] == [FIRST]
    practice = api.get(f"{url}/drill?practice=true").json()
    assert len(practice["questions"]) == 4


def test_a_card_missed_in_practice_still_gets_its_lesson(post):
    kinds = ["position_to_card"]
    drill = post("answers", question=FIRST, response="", kinds=kinds)["drill"]
    assert (drill["learned"], drill["lesson"][0]["card"]) == (0, "4C")
    missed = DrillItem.objects.get()
    assert post("lessons", count=1, kinds=kinds)["learned"] == 1
    assert DrillItem.objects.get().stability == missed.stability


def test_an_edit_sets_aside_only_the_facts_it_changes(api, url, post, player):
    post("lessons", kinds=["position_to_card"])
    api.patch(url, {"text": "QH 4C 10D AS"})
    drill = api.get(f"{url}/drill?kinds=position_to_card").json()
    assert {q["prompt"] for q in drill["questions"]} == {"3", "4"}
    assert [new["card"] for new in drill["lesson"]] == ["QH", "4C"]
    api.patch(url, {"text": "4C QH 10D AS"})
    assert due_count(player) == 4


@pytest.mark.parametrize("path", ["", "/schedule"])
def test_history_outlives_a_stack_and_its_schedule(
    api, url, learn_first, path
):
    learn_first()
    api.delete(url + path)
    assert api.get("/api/v1/drills").json()["stacks"] == []
    assert len(api.get("/api/v1/drills/answers").json()["results"]) == 2


def test_an_answer_takes_the_same_queries_however_long_the_history(
    post, stack
):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            post("answers", question=FIRST, response="AS")
        return len(captured)

    post("lessons", count=1)
    at_first = queries()
    post("lessons", count=52)
    DrillAnswerFactory.create_batch(30, player=stack.player, stack=stack)
    assert queries() == at_first <= 9


def test_progress_leaves_out_facts_that_an_edit_undid(api, url, post):
    post("answers", question=FIRST, response="QH")
    progress = api.get(f"{url}/progress").json()
    assert progress["weakest"][0]["card"] == "4C"
    assert progress["confusions"][0]["mistaken_for"] == "QH"
    api.patch(url, {"text": "QH 4C"})
    assert api.get(f"{url}/progress").json()["weakest"] == []


def test_swapping_two_cards_changes_no_days_figures(api, url, post):
    post("answers", question=FIRST, response="4C", milliseconds=700)
    post("answers", question="position_to_card:3", response="QH")
    days = api.get(f"{url}/progress").json()["days"]
    api.patch(url, {"text": "QH 4C 10D AS 7H 2S"})
    assert api.get(f"{url}/progress").json()["days"] == days
    assert (days[0]["answers"], days[0]["accuracy"]) == (2, 50)


def test_the_history_is_csv_in_which_a_name_is_no_formula(api, player):
    DrillAnswerFactory(player=player, stack_name="=1+1", created=NOON)
    DrillAnswerFactory()
    lines = api.get("/api/v1/drills/answers/export").text.splitlines()
    assert lines[1:] == [
        '"2030-03-01T12:00:00+00:00","\'=1+1","position_to_card","1","4C",'
        '"4C",True,900,"good",False'
    ]
