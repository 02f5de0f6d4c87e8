from datetime import timedelta

import pytest
from django.utils import timezone

from cardsite.site.services.pruning import prune
from poker.models.ranges import LinkedRange
from poker.services import linked_ranges, saved_ranges
from tests.factories.poker import LinkedRangeFactory, SavedRangeFactory

RANGES = "/api/v1/poker/ranges"
BOARD = "/api/v1/poker/range/board"


def test_a_range_says_how_it_was_read_and_how_to_copy_it(api):
    answer = api.post("/api/v1/poker/range", {"range": "54s+, AhKh@50"}).json()

    assert answer["brackets"] == "54s,[50]AhKh[/50]"
    assert answer["uneven"] == {"AhKh": 0.5}
    assert len(answer["notes"]) == 2


def test_a_percentage_is_of_short_decks_own_hands(api):
    top = {"range": "5%", "game": "short_deck"}

    answer = api.post("/api/v1/poker/range", top).json()

    assert answer["range"] == "TT+"
    assert answer["percent"] == pytest.approx(100 * 30 / 630)


def test_saved_ranges_are_listed_by_name(api, player):
    for name in ("Button", "ante", "Cut-off"):
        SavedRangeFactory(player=player, name=name)

    first = api.get(RANGES, {"page_size": 2}).json()
    rows = first["results"] + api.get(first["next"]).json()["results"]

    assert [row["name"] for row in rows] == ["ante", "Button", "Cut-off"]


def test_a_narrowed_range_goes_on_to_the_next_street(api):
    flop = {"range": "77, AKs:0.5, QhJh, 65s", "board": "[Kh 7h 2d]"}

    first = api.post(BOARD, flop | {"keep": ["set", "flush_draw"]}).json()
    turn = {"range": first["kept"], "board": "Kh7h2d|3h", "dead": "7c"}
    second = api.post(BOARD, turn).json()

    assert (first["combinations"], first["made"]["top_pair"]) == (9.5, 1.5)
    assert first["starting_hands"]["flush_draw"] == {"QJs": 0.25, "65s": 0.25}
    assert (second["made"]["flush"], second["made"]["set"]) == (2, 1)
    assert (second["combinations"], second["kept"]) == (3, None)


@pytest.mark.parametrize(
    "wrong", [{"range": "AK?"}, {"board": ""}, {"dead": "Kh"}, {"keep": ["x"]}]
)
def test_a_bad_breakdown_names_its_field(api, wrong):
    answer = api.post(BOARD, {"range": "AA", "board": "Kh7h2d"} | wrong)

    assert answer.status_code == 400
    assert list(answer.json()["errors"]) == list(wrong)


def test_a_range_is_saved_changed_listed_and_deleted(api):
    saved = api.post(RANGES, {"name": "Open", "range": "{ TT+ }"})
    url = f"{RANGES}/{saved.json()['id']}"

    api.patch(url, {"name": "Early"})

    assert saved.status_code == 201
    (listed,) = api.get(RANGES).json()["results"]
    assert (listed["name"], listed["range"]) == ("Early", "{ TT+ }")
    assert api.delete(url).status_code == 204
    assert api.get(url).status_code == 404


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"name": "Other", "range": "AK?"}, "invalid_range"),
        ({"name": "Other", "range": "AA:0"}, "invalid_range"),
        ({"name": "Taken", "range": "AA"}, "range_name_taken"),
    ],
)
def test_a_bad_range_or_name_changes_nothing(api, player, body, code):
    SavedRangeFactory(player=player, name="Taken")
    own = SavedRangeFactory(player=player)
    before = api.get(RANGES).json()

    answers = api.post(RANGES, body), api.patch(f"{RANGES}/{own.pk}", body)

    assert [answer.json()["code"] for answer in answers] == [code, code]
    assert api.get(RANGES).json() == before


def test_saved_ranges_have_a_limit(api, player, monkeypatch):
    monkeypatch.setattr(saved_ranges, "MOST_RANGES", 1)
    SavedRangeFactory(player=player)

    answer = api.post(RANGES, {"name": "More", "range": "AA"})

    assert answer.json()["code"] == "too_many_ranges"


def test_a_linked_range_is_kept_for_as_long_as_it_is_opened(db):
    long_ago = timezone.now() - timedelta(days=401)
    opened, _ = LinkedRangeFactory.create_batch(2, last_used=long_ago)

    assert linked_ranges.text_for(opened.key) == opened.text
    prune()

    assert list(LinkedRange.objects.all()) == [opened]
