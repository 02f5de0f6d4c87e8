import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.cards import (
    FULL_DECK,
    Card,
    CardError,
    TooManyCards,
    format_cards,
    parse_cards,
)

SPELLINGS = [
    lambda card: card.code,
    lambda card: card.code.replace("10", "T").lower(),
    lambda card: card.suit.code + card.rank.code,
    lambda card: card.rank.code + card.suit.symbol + "\ufe0f",
    lambda card: card.suit.symbol + "\ufe0f" + card.rank.code,
    lambda card: str(card).upper(),
    lambda card: f"{card.rank.name} {card.suit[:-1]}",
]


@pytest.mark.parametrize(
    "text",
    ["10H", "Th", "H10", "10♥", "♡10", "🂺", "10 of Hearts", " ten heart "],
)
def test_one_card_has_many_spellings(text):
    assert Card.parse(text) == Card("10", "Hearts")


def test_unicode_cards_skip_the_knight():
    assert format_cards(parse_cards("🂡🂻🃍🃞")) == "AS JH QD KC"
    with pytest.raises(CardError, match="Knight"):
        Card.parse("🂬")


@pytest.mark.parametrize(
    "text", ["Ac2d3h", "A♣2♦3♥", "AC, 2D;3H", "AC\r\n2D\n\n3H\n", "1c 2d 3h"]
)
def test_lists_take_any_separator_or_none(text):
    assert format_cards(parse_cards(text)) == "AC 2D 3H"


@given(
    st.lists(
        st.tuples(st.sampled_from(FULL_DECK), st.sampled_from(SPELLINGS))
    ),
    st.sampled_from([" ", ",", "; ", "\n"]),
)
def test_any_mix_of_spellings_reads_back(spelled, gap):
    text = gap.join(spell(card) for card, spell in spelled)
    assert parse_cards(text) == [card for card, _ in spelled]


@pytest.mark.parametrize(
    ("text", "culprit"),
    [
        ("AS 11H", "11H"),
        ("S12H", "S12H"),
        ("queen of hearst", "hearst"),
        ("AS K", "K"),
        ("A\nS", "A"),
        ("2C joker", "joker"),
    ],
)
def test_what_is_no_card_is_quoted(text, culprit):
    with pytest.raises(CardError, match=f"“{culprit}”"):
        parse_cards(text)


@pytest.mark.parametrize("text", ["", "AS KD"])
def test_parse_wants_exactly_one_card(text):
    with pytest.raises(CardError):
        Card.parse(text)


def test_reading_stops_at_the_limit():
    assert len(parse_cards("AS KD", limit=2)) == 2
    with pytest.raises(TooManyCards, match="2"):
        parse_cards("AS KD QH nonsense", limit=2)


@given(st.text(st.characters(), max_size=12))
def test_any_text_is_cards_or_a_printable_error(text):
    try:
        outcome = format_cards(parse_cards(text))
    except CardError as error:
        outcome = str(error)
    assert outcome.isprintable()
