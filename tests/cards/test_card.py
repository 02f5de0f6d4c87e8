import pickle
from dataclasses import FrozenInstanceError
from random import Random

import pytest

from cardsite.cards import (
    FULL_DECK,
    Card,
    CardError,
    RepeatedCard,
    deal,
    parse_cards,
    refuse_repeats,
)


def test_a_card_has_a_value_and_a_suit_that_equal_their_names():
    card = Card("A", "S")
    assert (card.value, card.rank, card.suit) == ("Ace", "Ace", "Spades")
    assert (str(card), card.code) == ("Ace of Spades", "AS")
    assert (card.rank.code, card.suit.code) == ("A", "S")


def test_spellings_of_one_card_are_equal_and_hash_alike():
    assert len({Card("Ace", "Spades"), Card("a", "♠"), Card(1, "s")}) == 1


def test_a_card_cannot_change():
    with pytest.raises(FrozenInstanceError):
        Card("A", "S").rank = "2"


def test_a_card_survives_pickling():
    assert pickle.loads(pickle.dumps(Card("Q", "H"))).code == "QH"


def test_cards_order_by_rank_then_suit():
    cards = sorted(parse_cards("AS 10S AC 9D 2H"))
    assert [c.code for c in cards] == ["2H", "9D", "10S", "AC", "AS"]
    assert [card.index for card in FULL_DECK] == list(range(52))


def test_cards_compare_rank_and_suit_apart():
    ace = Card("A", "S")
    assert ace.has_same_rank(Card("A", "C"))
    assert ace.has_same_suit(Card("10", "S"))
    assert not ace.has_same_rank(Card("10", "S"))
    assert not ace.has_same_suit(Card("A", "C"))


@pytest.mark.parametrize(
    ("value", "suit", "culprit"), [("11", "S", "11"), ("A", "Cups", "Cups")]
)
def test_an_unknown_rank_or_suit_is_quoted(value, suit, culprit):
    with pytest.raises(CardError, match=culprit):
        Card(value, suit)


def test_a_deal_opens_another_deck_only_when_it_must():
    assert len(set(deal(52, Random(1)))) == 52
    assert sorted(deal(104, Random(1))) == sorted(FULL_DECK * 2)


def test_a_repeated_card_is_named():
    with pytest.raises(RepeatedCard, match="King of Hearts"):
        refuse_repeats(parse_cards("KH 2C kh"))
