import pytest

from cardsite.cards import parse_cards
from game.rules.stacks.pegs import BadPeg, Peg, Pegs
from game.services.pegs import change_pegs, latest_pegs, pegs_for
from game.services.stacks import find_stack
from tests.factories.guess import StackFactory

CLUB, QUEEN, TEN, ACE = parse_cards("4C QH 10D AS")
PEGS = Pegs(
    {
        CLUB: Peg(person="Nelson", action="salutes", object="a flag"),
        QUEEN: Peg("queen", "Alice", "paints", "roses"),
        TEN: Peg("dice"),
        1: Peg("tie"),
    }
)


def pegs_of(player, key):
    return pegs_for(player, find_stack(player, key))


def test_a_peg_reads_as_its_word_and_its_scene():
    assert [str(PEGS.of(one)) for one in [CLUB, QUEEN, 1, 2]] == [
        "Nelson salutes a flag",
        "queen: Alice paints roses",
        "tie",
        "",
    ]


def test_pegs_come_back_from_their_data():
    assert Pegs.from_data(PEGS.as_data()) == PEGS


@pytest.mark.parametrize(
    ("cards", "story"),
    [
        ([CLUB, QUEEN, CLUB], ["Nelson", "paints", "a flag"]),
        ([CLUB, QUEEN], ["Nelson", "paints roses"]),
        ([CLUB], ["Nelson salutes a flag"]),
        ([QUEEN, TEN, ACE], ["Alice", "dice", ""]),
    ],
)
def test_cards_seen_together_make_one_story(cards, story):
    assert PEGS.story(cards) == story


def test_a_change_rewrites_one_part_and_empty_text_removes_it():
    changed = PEGS.changed([(CLUB, "object", " the\nfleet "), (1, "word", "")])
    assert str(changed.of(CLUB)) == "Nelson salutes the fleet"
    assert 1 not in changed.filled


def test_a_peg_is_short():
    with pytest.raises(BadPeg, match="the most is 100"):
        PEGS.changed([(1, "word", "x" * 101)])


def test_a_published_stack_borrows_the_latest_pegs(player):
    for word in ["tie", "hat"]:
        change_pegs(
            player, StackFactory(player=player).key, [(1, "word", word)]
        )
    assert pegs_of(player, "aronson") == Pegs({1: Peg("hat")})
    assert not pegs_of(player, StackFactory(player=player).key)
    assert not pegs_of(StackFactory().player, "aronson")
    assert not pegs_of(None, "aronson")


def test_editing_borrowed_pegs_leaves_the_lender_as_it_was(player):
    own = StackFactory(player=player).key
    change_pegs(player, own, [(1, "word", "tie")])
    change_pegs(player, "aronson", [(2, "word", "Noah")])
    assert list(pegs_of(player, own).filled) == [1]
    assert list(pegs_of(player, "aronson").filled) == [1, 2]
    assert latest_pegs(player) == pegs_of(player, "aronson")


def test_a_published_stack_that_was_cleared_borrows_no_more(player):
    change_pegs(player, StackFactory(player=player).key, [(1, "word", "tie")])
    change_pegs(player, "aronson", [(1, "word", "")])
    assert not pegs_of(player, "aronson")
