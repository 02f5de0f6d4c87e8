from itertools import product

import pytest

from cardsite.cards import FULL_DECK
from game.models.stacks import Stack
from game.rules.stacks.published import PUBLISHED
from game.rules.stacks.shuffles import (
    FAROS,
    parse_steps,
    repeats_to_restore,
    shortest_faros,
    shuffled,
)
from tests.factories.guess import StackFactory

API = "/api/v1/stacks/mnemonica"
PAGE = "/guess/stacks/mnemonica/workbench/"
MNEMONICA = PUBLISHED["mnemonica"].codes.split()


@pytest.mark.parametrize(
    ("deck", "steps", "after"),
    [
        ("abcdef", "out_faro", "adbecf"),
        ("abcdef", "in_faro", "daebfc"),
        ("abcde", "out_faro", "adbec"),
        ("abcde", "in_faro", "cadbe"),
        ("abcde", "cut:2", "cdeab"),
        ("abcde", "deal:3", "cbade"),
        ("abcde", "reverse, cut:1", "dcbae"),
        ("a", "in_faro out_faro cut:1 deal:0", "a"),
    ],
)
def test_each_step_moves_the_cards_as_hands_do(deck, steps, after):
    assert "".join(shuffled(deck, parse_steps(steps))) == after


@pytest.mark.parametrize(
    ("size", "step", "times"),
    [(52, "out_faro", 8), (52, "in_faro", 52), (51, "in_faro", 8)],
)
def test_faros_restore_a_deck_after_so_many_and_no_fewer(size, step, times):
    deck, steps = list(range(size)), parse_steps(step)
    home = [
        n for n in range(1, times + 1) if shuffled(deck, steps * n) == deck
    ]
    assert home == [times] == [repeats_to_restore(size, steps)]


def test_the_top_card_travels_by_the_binary_digits_of_its_depth():
    for depth in range(1, 52):
        faros = shortest_faros(FULL_DECK, FULL_DECK[0], depth + 1)
        assert faros == [FAROS[int(digit)] for digit in f"{depth:b}"]


@pytest.mark.parametrize("size", [1, 2, 7, 13, 20])
def test_no_sequence_of_faros_is_shorter_than_the_one_found(size):
    deck, fewest = FULL_DECK[:size], {}
    for length in range(6):
        for faros in product(FAROS, repeat=length):
            for at, card in enumerate(shuffled(deck, faros), start=1):
                fewest.setdefault((card, at), length)
    assert len(fewest) == size**2
    for (card, at), length in fewest.items():
        faros = shortest_faros(deck, card, at)
        assert (len(faros), shuffled(deck, faros)[at - 1]) == (length, card)


def test_shuffling_by_the_api_stores_nothing(api):
    answer = api.post(f"{API}/shuffles", {"steps": ["out_faro"] * 8})
    assert answer.status_code == 200
    assert answer.json() == {"cards": MNEMONICA, "repeats_to_restore": 1}
    assert not Stack.objects.exists()


@pytest.mark.parametrize(
    "steps", [["riffle"], ["cut"], ["cut:53"], ["deal:-1"], ["reverse"] * 201]
)
def test_a_bad_step_is_refused(api, steps):
    problem = api.post(f"{API}/shuffles", {"steps": steps}).json()
    assert (problem["code"], *problem["errors"]) == ("invalid_step", "steps")


def test_the_api_finds_faros_after_other_steps(api):
    body = {"card": "2H", "position": 3, "steps": "cut:1"}
    answer = api.post(f"{API}/faros", body).json()
    assert answer == {"steps": ["in_faro", "out_faro"]}


@pytest.mark.parametrize(
    ("query", "address"),
    [
        ("do=in_faro&times=2", "steps=in_faro+in_faro&times=2"),
        ("steps=reverse&do=cut&count=9", "steps=reverse+cut%3A9&count=9"),
        ("steps=reverse+in_faro&do=undo", "steps=reverse"),
        ("do=faros&card=4C&position=2", "steps=in_faro&card=4C&position=2"),
    ],
)
def test_a_button_leads_to_the_address_of_its_result(client, query, address):
    assert client.get(f"{PAGE}?{query}").url == f"{PAGE}?{address}"


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("do=cut&count=7", "cannot cut 7 cards from a stack of 6"),
        ("do=deal&count=", "Cards: This field is required"),
        ("do=in_faro&times=200&steps=reverse", "too many steps"),
        ("card=2D&position=1", "not in this stack"),
        ("card=4C&position=7", "positions 1 to 6"),
        ("steps=riffle", "is not a step"),
    ],
)
def test_the_page_says_what_cannot_be_done(signed_in, player, query, message):
    key = StackFactory(player=player).key
    page = signed_in.get(f"/guess/stacks/{key}/workbench/?{query}")
    assert message in page.text


def test_the_result_is_saved_as_a_stack_with_the_pegs(signed_in, player):
    pegs = {"cards": {"4C": {"word": "sailor"}}, "positions": {}}
    key = StackFactory(player=player, codes="4C QH AS", pegs=pegs).key
    url = f"/guess/stacks/{key}/workbench/?steps=cut:1"
    signed_in.post(url, {"name": "Cut"})
    saved = Stack.objects.get(name="Cut")
    assert (saved.codes, saved.pegs) == ("QH AS 4C", pegs)
