from datetime import UTC, datetime, timedelta
from random import Random
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game.api.drills.kits import KitSerializer
from game.models.drills import DrillAnswer, DrillItem
from game.models.rounds import StoredRound
from game.services.drills import due_count
from tests.factories.guess import RoundFactory, StackFactory

NOW = datetime(2030, 3, 20, 12, tzinfo=UTC)
FIRST = "position_to_card:1"


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_clock(now):
        monkeypatch.setattr(timezone, "now", lambda: now)

    set_clock(NOW)
    return set_clock


@pytest.fixture
def url(player):
    return f"/api/v1/stacks/{StackFactory(player=player).key}"


@pytest.fixture
def send(api, url):
    def send(*answers, **parts):
        sent = api.post(f"{url}/answers/batch", {"answers": answers, **parts})
        assert sent.status_code == 201, sent.text
        return sent.json()

    return send


def ago(days):
    return (NOW - timedelta(days=days)).isoformat()


def answer(response="4C", days=0, **changes):
    return {
        "id": str(uuid4()),
        "question": FIRST,
        "response": response,
        "milliseconds": 900,
        "answered_at": ago(days),
        **changes,
    }


def lesson(days=0):
    return {"questions": [FIRST], "taught_at": ago(days)}


def recited(*cards, **details):
    shared = {"round": str(uuid4()), "answered_at": ago(1), **details}
    return [
        {"position": at, "guess": card, "milliseconds": 700, **shared}
        for at, card in enumerate(cards, start=1)
    ]


def statuses(receipts):
    return [receipt["code"] or receipt["status"] for receipt in receipts]


def test_a_log_is_marked_and_scheduled_by_its_own_times(api, url, send):
    api.post(f"{url}/lessons", {"count": 1, "kinds": ["position_to_card"]})
    receipts = send(answer("4c", 3), answer("QH", 3.1), answer(days=3))
    assert [one["correct"] for one in receipts["answers"]] == [
        True,
        False,
        True,
    ]
    item = DrillItem.objects.get()
    assert (item.reviewed_on.day, item.due_on.day) == (17, 18)
    assert {one.day.day for one in DrillAnswer.objects.all()} == {17}


def test_an_id_seen_before_changes_nothing(api, url, send):
    first = answer("QH")
    assert statuses(send(first, first)["answers"]) == ["stored", "repeated"]
    before = (
        DrillItem.objects.get().memory,
        api.get(f"{url}/drill").data["turn"],
    )
    [again] = send(first | {"response": "4C"})["answers"]
    assert (again["status"], again["correct"]) == ("repeated", False)
    after = (
        DrillItem.objects.get().memory,
        api.get(f"{url}/drill").data["turn"],
    )
    assert (after, DrillAnswer.objects.count()) == (before, 1)


def test_another_players_id_is_no_repeat(send, stranger):
    one = answer()
    stranger.post("/api/v1/stacks/aronson/answers/batch", {"answers": [one]})
    assert statuses(send(one)["answers"]) == ["stored"]


@pytest.mark.parametrize(
    "bad",
    [
        answer("banana"),
        answer(question="next_card:KD"),
        answer(id="1"),
        answer(milliseconds=-1),
        answer(answered_at="soon"),
        answer(answered_at="0001-01-01T00:00:00+14:00"),
        {},
        None,
        "4C",
    ],
)
def test_a_refused_answer_does_not_lose_the_others(send, bad):
    before, refused, after = send(answer(), bad, answer())["answers"]
    assert (before["status"], after["status"]) == ("stored", "stored")
    assert refused["status"] == "refused"
    assert refused["detail"]
    assert DrillAnswer.objects.count() == 2


def test_a_batch_past_the_limit_is_refused_whole(api, url):
    sent = api.post(f"{url}/answers/batch", {"answers": [{}] * 2001})
    assert "2000" in sent.json()["errors"]["answers"][0]


def test_only_a_long_batch_waits_for_a_turn(api, url, send, busy):
    send(answer())
    long = {"answers": [answer() for _ in range(51)]}
    assert api.post(f"{url}/answers/batch", long).status_code == 503


def test_a_longer_batch_takes_no_more_queries(send):
    def queries(count):
        with CaptureQueriesContext(connection) as captured:
            send(*(answer("QH") for _ in range(count)))
        return len(captured)

    queries(1)
    assert queries(20) == queries(2)


@pytest.mark.parametrize("seed", range(5))
def test_two_devices_leave_the_schedule_that_answering_live_would(
    api, player, url, send, set_clock, seed
):
    rng = Random(seed)
    days = sorted((rng.uniform(0, 9) for _ in range(16)), reverse=True)
    log = [answer(rng.choice(["4C", "4C", "4C", "QH"]), day) for day in days]
    live = StackFactory(player=player)
    set_clock(NOW - timedelta(days=10))
    taught = {"count": 1, "kinds": ["position_to_card"]}
    api.post(f"/api/v1/stacks/{live.key}/lessons", taught)
    for one in log:
        set_clock(datetime.fromisoformat(one["answered_at"]))
        api.post(f"/api/v1/stacks/{live.key}/answers", one)
    set_clock(NOW)
    rng.shuffle(log)
    for part in (log[:6], log[6:11], log[11:]):
        send(*part, lessons=[lesson(10)])
    synced = DrillItem.objects.exclude(stack=live).get()
    assert synced.memory == live.items.get().memory


def test_practice_before_a_lesson_settles_nothing(send):
    send(answer(days=2), answer(days=2), lessons=[lesson(1)])
    assert DrillItem.objects.get().reviewed_on is None


@pytest.mark.parametrize(
    ("times", "day"),
    [
        ({"answered_at": "2099-01-01T00:00:00Z"}, 20),
        ({"answered_at": "1970-01-01T00:00:00Z"}, 20),
        ({"answered_at": ago(400), "as_of": ago(2)}, 18),
        ({"answered_at": ago(1), "as_of": ago(-400)}, 20),
    ],
)
def test_a_wrong_clock_loses_nothing_and_skews_no_schedule(send, times, day):
    send(answer("QH", **times))
    assert DrillItem.objects.get().due_on == NOW.date().replace(day=day)
    assert DrillAnswer.objects.get().day == NOW.date().replace(day=day)


def test_a_day_is_the_players_own(player, send):
    player.time_zone = "Pacific/Auckland"
    player.save()
    send(answer(days=1))
    assert DrillAnswer.objects.get().day.day == 20


@pytest.mark.parametrize("times", [{"days": 3}, {"days": 1, "as_of": ago(3)}])
def test_an_answer_is_marked_by_the_order_that_was_asked(
    api, url, send, set_clock, player, times
):
    set_clock(NOW - timedelta(days=2))
    api.patch(url, {"text": "QH 4C"})
    set_clock(NOW)
    gone = answer("AS", question="position_to_card:4", **times)
    log = [answer("4C", **times), gone, answer("QH")]
    receipts = send(*log, lessons=[lesson(3)])
    assert [one["correct"] for one in receipts["answers"]] == [True] * 3
    assert due_count(player) == 0
    api.patch(url, {"text": "4C QH"})
    assert due_count(player) == 1


def test_a_late_log_does_not_undo_clearing_the_schedule(api, url, send):
    api.delete(f"{url}/schedule")
    send(answer("QH", 1), lessons=[lesson(1)])
    assert (DrillItem.objects.count(), DrillAnswer.objects.count()) == (0, 1)


def test_an_exercise_is_kept_but_never_scheduled(api, url, send):
    drill = api.get(f"{url}/drill?kinds=swapped_card").json()
    asked = drill["questions"][0]
    assert (asked["kind"], len(asked["choices"])) == ("swapped_card", 5)
    api.post(f"{url}/answers", {"question": asked["id"], "response": ""})
    send(answer("2", question="distance:4C-AS"))
    history = api.get("/api/v1/drills/answers").json()["results"]
    assert [one["correct"] for one in history] == [False, False]
    assert not DrillItem.objects.exists()
    assert api.get(f"{url}/progress").json()["days"][0]["answers"] == 2


def test_a_recital_made_on_a_device_becomes_one_round(api, send):
    log = recited("AS", "2S", "QH", first=2, last=4, backwards=True)
    assert statuses(send(guesses=log[:2])["guesses"]) == ["stored"] * 2
    again = send(guesses=log)["guesses"]
    assert statuses(again) == ["repeated", "repeated", "stored"]
    stored = StoredRound.objects.get()
    assert (str(stored), stored.number_correct) == ("Opener, 4 to 2", 2)
    assert stored.finished_at.day == 19
    assert DrillItem.objects.get().question_id == "previous_card:AS"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"position": 2}, "stale_position"),
        ({"last": 7}, "invalid"),
        ({"last": 3, "cut": 4}, "invalid"),
    ],
)
def test_a_refused_guess_starts_no_round(send, change, code):
    [guess] = recited("4C")
    assert statuses(send(guesses=[guess | change])["guesses"]) == [code]
    assert not StoredRound.objects.exists()


def test_a_guess_never_reaches_another_players_round(send):
    theirs = RoundFactory()
    receipts = send(guesses=recited("3H", round=str(theirs.pk)))
    assert statuses(receipts["guesses"]) == ["not_found"]
    assert not theirs.guesses.exists()


def test_a_miss_in_a_recital_brings_its_question_forward(api, url, send):
    taught = {"questions": ["next_card:4C"], "taught_at": ago(0)}
    right = [answer("QH", question="next_card:4C") for _ in range(2)]
    send(*right, lessons=[taught])
    assert api.get(f"{url}/drill").json()["due"] == 0
    started = api.post("/api/v1/rounds", {"stack": url.split("/")[-1]}).json()
    for card in ["4C", "KD"]:
        api.post(f"/api/v1/rounds/{started['id']}/guesses", {"guess": card})
    [due] = api.get(f"{url}/drill").json()["questions"]
    assert due["id"] == "next_card:4C"
    assert api.get(f"{url}/progress").json()["days"][0]["accuracy"] == 100


def test_a_stack_is_recited_backwards(api):
    body = {"stack": "mnemonica", "last": 3, "backwards": True}
    started = api.post("/api/v1/rounds", body).json()
    url = f"/api/v1/rounds/{started['id']}/guesses"
    cards = [api.post(url, {"guess": "AS"}).json()["card"] for _ in range(3)]
    assert (started["stack_position"], cards) == (3, ["7D", "2H", "4C"])


def test_a_kit_has_what_is_due_first_and_answers_that_are_right(
    api, url, send
):
    send(lessons=[lesson()])
    kit = api.get(f"{url}/kit").json()
    assert kit.keys() == KitSerializer().fields.keys()
    assert KitSerializer(data=kit).is_valid(raise_exception=True)
    assert (kit["questions"][0]["id"], list(kit["schedule"])) == (
        FIRST,
        [FIRST],
    )
    log = [answer(q["answer"], question=q["id"]) for q in kit["questions"]]
    assert len({question["kind"] for question in kit["questions"]}) == 8
    assert all(one["correct"] for one in send(*log)["answers"])


def test_a_visitor_gets_only_a_published_stacks_kit(anonymous, url):
    assert anonymous.get("/api/v1/stacks/aronson/kit").json()["schedule"] == {}
    assert anonymous.get(f"{url}/kit").status_code == 404
