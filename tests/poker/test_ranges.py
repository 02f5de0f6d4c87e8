from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.cards import parse_cards
from cardsite.refusals import Refusal
from poker.rules import read_range
from poker.rules.ranges import GRID, Range, write_range
from poker.rules.ranges.starting_hands import HAND_OF
from poker.rules.ranges.writer import write_brackets, write_pio

FORMS = {"plain": write_range, "pio": write_pio, "brackets": write_brackets}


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
        ("[Ah Kh]", "AhKh"),
        ("[10h,9h] [Qs Qd]:0.5, JJ", "Th9h,QsQd:0.5,JJ"),
        ("QQ+,[50]AKs[/50]", "QQ+,AKs:0.5"),
        ("AA,[50.0]AQs,AJs[/50.0],22", "AA,AQs:0.5,AJs:0.5,22"),
        ("[0.5]22[/0.5]", "22:0.005"),
        ("100.000000:AA,AKs,99.000000:AQs,KJs", "AA,AKs,AQs:.99,KJs:.99"),
        ("50.000000:22,33", "22:0.5,33:0.5"),
        ("99:0.5,88", "88,99:50%"),
        ("{ TT+, AQs+ }", "TT+,AQs+"),
        ("AKs@50,AQs:50,AA@0.5", "AKs:0.5,AQs:0.5,AA:0.5"),
        ("AKs:1e-05", "AKs:0.00001"),
        ("A*", "AA,A2+"),
        ("Ax", "AA,A2+"),
        ("Axs,Kxo", "A2s+,K2o+,AKo"),
        ("AxKx", "AKs"),
        ("AxKy,QxQy", "AKo,QQ"),
        ("AhXh", ",".join(f"Ah{rank}h" for rank in "23456789TJQK")),
        ("*h*h", ",".join(f"{rank}h*h" for rank in "23456789TJQKA")),
        ("15%-30%", "30%,15%:0"),
        ("15%!AA", "15%,AA:0"),
        ("AA,15%!AA!KK:0.5", "15%:0.5,KK:0,AA"),
        ("QQ+,AK !KK", "AA,QQ,AK"),
        ("JJ-,A4s-", "JJ-22,A4s-A2s"),
        ("AK-87s", "AKs-87s"),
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
        ("AKs:101", "weight from 0 to 1"),
        ("AKs:nan", "weight from 0 to 1"),
        ("AKs:", "weight from 0 to 1"),
        ("AKs:0,55", "ambiguous"),
        ("99,000000:AQs", "ambiguous"),
        ("[50]AKs", "no partner"),
        ("AKs[/50]", "no partner"),
        ("[50]AKs[/25]", "no partner"),
        ("[150]AKs[/150]", "up to 100"),
        ("AKs:1e999", "up to 100"),
        ("AxAx", "not a hand"),
        ("AA!", "not a hand"),
        ("AA-AKs", "not a run"),
        ("AhAh", "Ace of Hearts"),
        ("Ah", "“Ah” is 1 card"),
        ("AhKhQh", "3 cards"),
        (":0.5", "“:0.5” is not"),
        pytest.param("99%," * 4000, "20,000 combinations", id="repetitive"),
        pytest.param("AA," * 17000, "50,000 characters", id="too long"),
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

    for write in FORMS.values():
        assert read_range(write(hands)) == hands


@pytest.mark.parametrize("write", FORMS.values(), ids=FORMS)
def test_every_combination_at_its_own_weight_reads_back(write):
    rng = Random(1)
    hands = Range({c: rng.randint(1, 10**9) / 10**9 for c in HAND_OF})

    assert read_range(write(hands)) == hands


def test_a_range_is_written_as_other_tools_write_it():
    hands = read_range("QQ+, AQs+:0.5, 7h6h:0.125")

    assert FORMS["pio"](hands) == "AA,KK,QQ,AKs:0.5,AQs:0.5,7h6h:0.125"
    assert FORMS["brackets"](hands) == (
        "AA-QQ,[50]AKs-AQs[/50],[12.5]7h6h[/12.5]"
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("54s+", "54s alone. For the connectors upward, write 54s-AKs."),
        ("AKs:50", "a weight of 50%"),
        ("AKs@1", "a weight of 100%"),
        ("AK-87s", "as AKs-87s"),
        ("JJ-", "as JJ-22"),
        ("Ax", "the pair included"),
        ("15%", "against a random hand"),
        ("50.0:AA,KK", "50% that holds until the next"),
    ],
)
def test_a_disputed_token_says_how_it_was_read(text, said):
    (note,) = read_range(text).notes

    assert said in note


def test_a_plain_range_needs_no_note():
    assert not read_range("TT+, AKs+, A2s+, 76s:0.5, 99-66, random").notes


@given(st.text("AK92shxo*[]/{}!@:%-+.,e05 ", max_size=14))
def test_any_text_is_read_or_refused(text):
    with suppress(Refusal):
        assert all(0 < w <= 1 for w in read_range(text).weights.values())


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("[2h 7h 9c] [Td]", "2h7h9cTd"),
        ("[4♦,7♠,6♠]", "4d7s6s"),
        ("4d-7s-6s", "4d7s6s"),
        ("4d7s6s|Jd", "4d7s6sJd"),
    ],
)
def test_cards_read_as_hand_histories_write_them(typed, clean):
    assert parse_cards(typed) == parse_cards(clean)
