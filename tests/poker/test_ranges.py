import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.refusals import Refusal
from poker.rules import read_range
from poker.rules.ranges import GRID, write_range


@pytest.mark.parametrize(
    ("text", "combinations"),
    [
        ("AA", 6), ("AKs", 4), ("AKo", 12), ("AK", 16), ("AhKh", 1),
        ("A10s", 4), ("TT+", 30), ("A2s+", 48), ("T9s+", 4), ("KT+", 48),
        ("99-66", 24), ("A5s-A2s", 16), ("T9s-54s", 24), ("random", 1326),
        ("100%", 1326), ("0.01%", 6), ("0%", 0), ("AK, AKs", 16),
        ("random, AA:0", 1320), ("", 0),
    ],
)  # fmt: skip
def test_a_range_has_its_combinations(text, combinations):
    assert len(read_range(text)) == combinations


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("66-99", "99-66"),
        ("99 – 66", "99-66"),
        ("kas", "AKs"),
        ("1010+", "TT+"),
        ("tt+ aks;\nAQo,", "TT+,AKs,AQo"),
        ("AKs : 50 %", "AKs:0.5"),
        ("AKs:.5 QQ", "AKs:0.5,QQ"),
        ("K♥ A♥", "AhKh"),
        ("AH, 10H", "AhTh"),
        ("Ah Kh, Qs Qd:0.5", "AhKh,QsQd:0.5"),
        ("ace of hearts, king of hearts", "AhKh"),
        ("\ufeffRANDOM", "random"),
    ],
)
def test_a_range_reads_the_same_however_it_is_typed(typed, clean):
    assert read_range(typed) == read_range(clean)


def test_a_combination_named_twice_keeps_its_last_weight():
    assert read_range("AK:0.2, AKs:0.5").grid == pytest.approx(
        {"AKs": 0.5, "AKo": 0.2}
    )


def test_a_percentage_takes_the_strongest_whole_starting_hands():
    assert write_range(read_range("3.5%")) == "88+, AKs"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AA, AKx", "“AKx” is not a hand or a range"),
        ("AAs", "“AAs” is a pair"),
        ("A5s-K2s", "not a run"),
        ("A5s-A2o", "not a run"),
        ("AA-AK", "not a run"),
        ("101%", "more than every hand"),
        ("AKs:2", "weight from 0 to 1"),
        ("AKs:nan", "weight from 0 to 1"),
        ("AKs:", "weight from 0 to 1"),
        ("AKs:0,55", "ambiguous"),
        ("AhAh", "Ace of Hearts"),
        ("Ah", "“Ah” is 1 card"),
        ("AhKhQh", "3 cards"),
        (":0.5", "“:0.5” is not"),
        pytest.param("99%," * 4000, "20,000 combinations", id="repetitive"),
        pytest.param("AA," * 7000, "20,000 characters", id="too long"),
    ],
)
def test_a_bad_token_is_refused_by_name(text, message):
    with pytest.raises(Refusal, match=message):
        read_range(text)


def test_a_range_is_written_in_its_short_form():
    text = "TT+, 77-55:0.5, AJs+, A5s, KhQh, KQo"

    assert write_range(read_range(text)) == text


TOKENS = st.sampled_from([h.name for h in GRID] + ["AhKd", "30%", "random"])
WEIGHTS = st.sampled_from(["", "", ":0", ":0.25", ":33.3%", ":0.0000001"])


@given(st.lists(st.builds(str.__add__, TOKENS, WEIGHTS), max_size=12))
def test_what_is_written_reads_back(tokens):
    hands = read_range(", ".join(tokens))

    assert read_range(write_range(hands)) == hands
