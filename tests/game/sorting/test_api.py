import pytest
from rest_framework.test import APIClient

from cardsite.cards import FULL_DECK
from game.api.sorting import examples, responses
from game.rules.sorting import ALGORITHMS

pytestmark = pytest.mark.django_db

CODES = [card.code for card in FULL_DECK]


def post(route, **body):
    return APIClient().post(f"/api/v1/sort{route}", body)


def get(route, **query):
    return APIClient().get(f"/api/v1/sort{route}", query)


def test_cards_are_sorted_and_the_work_is_counted():
    answer = post("", cards="4H ace of spades 5♦ JC AD").json()
    assert answer["cards"] == ["4H", "5D", "JC", "AD", "AS"]
    assert (answer["comparisons"], answer["swaps"]) == (7, 3)
    assert "steps" not in answer


def test_a_form_body_works_as_json_does():
    body = {"cards": "3C 2C", "algorithm": "Merge sort", "steps": "true"}
    answer = APIClient().post("/api/v1/sort", body, format="multipart").json()
    assert (answer["algorithm"], answer["writes"]) == ("merge", 2)
    assert answer["steps"][-1]["action"] == "done"


def test_no_cards_are_sorted_already():
    assert post("", cards=[]).json()["cards"] == []


@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_client_can_replay_the_steps_that_the_schema_describes(name):
    cards = ["9D", "4S", "KH", "4S", "2C"]
    answer = post("", cards=cards, algorithm=name, steps=True).json()
    row = cards[:]
    for step in answer["steps"]:
        assert responses.SortStepSerializer(step).data == step
        for move in step["moves"]:
            if move["pile"] is None:
                row[move["place"]] = cards[move["card"]]
    assert row == answer["cards"] == ["2C", "4S", "4S", "9D", "KH"]


@pytest.mark.parametrize(
    ("route", "most", "options"),
    [
        ("", 520, {}),
        ("", 104, {"steps": True}),
        ("/race", 104, {"steps": True, "algorithms": ["merge", "radix"]}),
        ("/questions", 104, {}),
        ("/worksheet", 16, {}),
    ],
)
def test_one_card_past_a_limit_is_refused_by_name(route, most, options):
    assert post(route, cards=["AS"] * most, **options).status_code == 200
    problem = post(route, cards=["AS"] * (most + 1), **options).json()
    assert (problem["status"], problem["code"]) == (400, "too_many_cards")
    assert str(most) in problem["errors"]["cards"][0]


@pytest.mark.parametrize(
    ("route", "body", "field", "words"),
    [
        ("", {}, "cards", "required"),
        ("", {"cards": "2C 11H"}, "cards", "“11H” is not a card"),
        ("", {"cards": "2C", "algorithm": "bogo"}, "algorithm", "insertion"),
        ("", {"cards": "2C", "algorithm": [1]}, "algorithm", "string"),
        ("", {"cards": "2C", "order": "suit"}, "order", "suit"),
        ("/race", {"cards": "", "algorithms": ["heap"]}, "algorithms", "2"),
        (
            "/race",
            {"cards": "2C", "algorithms": ["heap", "Heap"]},
            "algorithms",
            "once",
        ),
    ],
)
def test_bad_input_is_named(route, body, field, words):
    assert words in post(route, **body).json()["errors"][field][0]


def test_cases_come_with_their_cards_and_counts():
    cases = get("/cases", algorithm="merge", size=52).json()
    assert cases["best"]["cards"] == CODES
    assert cases["worst"]["comparisons"] == 249
    again = post("", cards=cases["worst"]["cards"], algorithm="merge").json()
    assert again["comparisons"] == 249


def test_a_case_that_is_not_known_is_null_and_says_so():
    cases = get("/cases", algorithm="radix", size=13).json()
    assert (cases["best"], cases["worst"]) == (None, None)
    assert cases["best_note"].endswith("every order costs the same.")
    refusal = get("/deal", deal="best", algorithm="radix").json()
    assert refusal["code"] == "no_known_case"


def test_cases_name_their_measure_and_say_whether_they_are_proved():
    quick = get("/cases", algorithm="quick").json()
    assert (quick["measure"], quick["worst"]["operations"]) == (
        "operations",
        90,
    )
    heap = get("/cases", algorithm="heap", measure="comparisons").json()
    assert heap["measure"] == "comparisons"
    assert (quick["best"]["proved"], heap["best"]["proved"]) == (True, False)


def test_the_worst_deal_by_rank_costs_what_the_case_says():
    asked = {"algorithm": "selection", "order": "rank"}
    cards = get("/deal", deal="worst", size=52, **asked).json()["cards"]
    worst = get("/cases", size=52, **asked).json()["worst"]
    assert (
        post("", cards=cards, **asked).json()["swaps"] == worst["swaps"] == 48
    )


@pytest.mark.parametrize("size", [0, 53, "many"])
def test_a_size_is_from_1_to_52(size):
    assert "size" in get("/cases", size=size).json()["errors"]


def test_cards_are_dealt_as_asked():
    dealt = get("/deal", deal="reversed", size=52).json()
    assert dealt == {"cards": CODES[::-1]}


def test_a_race_runs_every_algorithm_unless_some_are_named():
    lanes = post("/race", cards="3C 2C").json()["lanes"]
    assert [lane["run"]["algorithm"] for lane in lanes] == list(ALGORITHMS)


def test_stability_tells_luck_from_a_promise():
    runs = post("/stability", cards="5H 5S 2C").json()["runs"]
    found = {r["algorithm"]: (r["stable"], r["kept_order"]) for r in runs}
    assert found["merge"] == (True, True)
    assert found["selection"] == (False, False)


@pytest.mark.parametrize(
    ("route", "call"),
    [
        ("", examples.SORT),
        ("/race", examples.RACE),
        ("/questions", examples.QUESTIONS),
        ("/worksheet", examples.WORKSHEET),
    ],
)
def test_the_examples_in_the_reference_are_true(route, call):
    assert post(route, **call[0]).json() == call[1]


def test_the_examples_of_long_lists_are_their_first_items():
    body, answer = examples.STABILITY
    assert post("/stability", **body).json()["runs"][:1] == answer["runs"]
    assert get("/growth").json()["points"][0] == examples.POINT
    assert get("/algorithms").json()["algorithms"][0] == examples.INSERTION
    assert get("/cases", size=2).json() == examples.CASES
