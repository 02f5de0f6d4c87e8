import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.cards import FULL_DECK, Card, parse_cards
from game.rules import Deck, Guess, Round
from game.rules.chance import measure_chance, whole_decks


def played(cards, responses):
    round_ = Round(Deck(parse_cards(cards)))
    for response in responses.split():
        round_.record_guess(response)
    return round_


def test_a_guess_keeps_its_response_and_says_how_it_did():
    guess = Guess("2 of Diamonds", Card("Queen", "Clubs"))
    assert (guess.response, guess.card.code) == ("2 of Diamonds", "QC")
    assert (guess.correct, guess.feedback) == (False, "Incorrect.")


@pytest.mark.parametrize(
    "response", ["qc", "Q♣", "queen of clubs", {"value": "Q", "suit": "C"}]
)
def test_any_spelling_of_the_right_card_is_correct(response):
    assert Guess(response, Card("Queen", "Clubs")).feedback == "Correct!"


def test_a_value_and_suit_are_recorded_as_the_cards_name():
    guess = played("3H", "").record_guess({"value": "3", "suit": "Hearts"})
    assert guess.response == "3 of Hearts"


def test_a_new_round_stands_at_the_top_card_with_no_score():
    round_ = played("3H 4C", "")
    assert (round_.guesses, round_.current_card.code) == ([], "3H")
    assert round_.percent_correct == 0.0


def test_the_score_is_of_the_guesses_made():
    round_ = played("3H 4C 5D", "3H JD")
    assert (round_.number_correct, round_.percent_correct) == (1, 50.0)
    assert round_.deck.cards == parse_cards("3H 4C 5D")


@pytest.mark.parametrize("response", ["banana", "", {"value": "3"}, 7])
def test_what_is_no_card_costs_no_turn(response):
    round_ = played("3H", "")
    with pytest.raises(ValueError, match="“"):
        round_.record_guess(response)
    assert round_.remaining == 1


def test_there_is_no_guess_after_the_last_card():
    round_ = played("3H", "3H")
    assert round_.current_card is None
    with pytest.raises(ValueError, match="over"):
        round_.record_guess("3H")


@given(st.lists(st.sampled_from(FULL_DECK)))
def test_both_sorts_order_a_deck_and_leave_it_as_it_was(cards):
    deck = Deck(cards)
    assert deck.sort() == deck.merge_sort() == sorted(cards)
    assert (deck.cards, deck.count) == (cards, len(cards))


def test_chance_on_a_whole_deck_is_1_or_4_54():
    codes = " ".join(card.code for card in FULL_DECK)
    chance = measure_chance(played(codes, codes), whole_decks(52))
    assert (chance.at_random, round(chance.never_naming_seen, 2)) == (1, 4.54)


def test_chance_is_lower_when_the_cards_could_be_any_of_52():
    chance = measure_chance(played("2C 3C", "AS AS"), whole_decks(2))
    assert chance.at_random == pytest.approx(2 / 52)
    assert chance.never_naming_seen == pytest.approx(1 / 52 + 1 / 51)


def test_a_guess_is_wasted_once_every_copy_has_been_seen():
    round_ = played("AS AS 2C 3C", "AS AS AS KD")
    assert measure_chance(round_, round_.deck.cards).wasted == [3]
