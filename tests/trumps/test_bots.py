from dataclasses import replace
from random import Random

import pytest

from trumps.rules.bots import BOTS, Sight, pick
from trumps.rules.match import MatchState
from trumps.rules.packs.pack import Pack, PackCard, Stat

SPEED, PRICE = 0, 1


def pack_of(*rows):
    stats = (Stat("Speed"), Stat("Price", lower_wins=True))
    cards = (PackCard(f"Card {n}", row) for n, row in enumerate(rows))
    return Pack("Cars", stats, tuple(cards))


def random_pack(rng, size=20):
    return pack_of(
        *([rng.randrange(9), rng.randrange(9)] for _ in range(size))
    )


def picks(bot, table):
    return {pick(bot, table, Random(seed)) for seed in range(20)}


def test_easy_picks_any_stat():
    table = MatchState(pack_of((9, 9), (1, 1)), ((0,), (1,)), 30)
    assert picks("easy", table) == {SPEED, PRICE}


@pytest.mark.parametrize("bot", BOTS)
def test_no_bot_names_a_stat_that_its_card_lacks(bot):
    table = MatchState(pack_of((None, 9), (1, 1)), ((0,), (1,)), 30)
    assert picks(bot, table) == {PRICE}


def test_normal_picks_the_best_rank_in_the_pack_not_the_biggest_number():
    pack = pack_of((100, 2), (200, 3), (300, 4), (50, 1))
    assert picks("normal", MatchState(pack, ((0, 1), (2, 3)), 30)) == {PRICE}


def test_normal_counts_a_missing_value_as_beaten():
    pack = pack_of((1, 2), (None, 1), (None, 3), (2, 1))
    assert picks("normal", MatchState(pack, ((0, 1), (2, 3)), 30)) == {SPEED}


FAST_BUT_OUTRUN = pack_of((8, 5), (9, 9), (1, 1), (2, 2))


def test_hard_beats_the_card_that_it_knows_has_come_round_again():
    table = MatchState(
        FAST_BUT_OUTRUN, ((0, 2), (1, 3)), 30, shown=frozenset({1})
    )
    assert picks("normal", table) == {SPEED}
    assert picks("hard", table) == {PRICE}


def test_hard_knows_that_a_new_card_is_none_of_those_it_has_seen():
    shown = frozenset({2, 3})
    table = MatchState(FAST_BUT_OUTRUN, ((0, 2), (1, 3)), 30, shown=shown)
    assert picks("hard", table) == {PRICE}


def with_hidden_cards_shuffled(table, rng):
    own = table.piles[table.picker][0]
    hidden = sorted(set(range(len(table.pack.cards))) - table.shown - {own})
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    piles = tuple(tuple(swap.get(n, n) for n in pile) for pile in table.piles)
    return replace(table, piles=piles)


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_what_a_bot_sees_does_not_depend_on_any_hidden_card(seats):
    rng = Random(seats)
    table = MatchState.deal(random_pack(rng), seats, 30, rng)
    while not table.finished:
        other = with_hidden_cards_shuffled(table, rng)
        assert Sight.of_picker(other) == Sight.of_picker(table)
        table, _ = table.play_round(pick("hard", table, rng))


class Onlooker:
    """Follows the piles from the reveals alone."""

    def __init__(self, sizes):
        self.piles, self.pot = [[None] * size for size in sizes], []

    def watch(self, reveal):
        cards = dict(reveal.cards)
        for seat in cards:
            del self.piles[seat][0]
        if reveal.winner is None:
            self.pot += cards.values()
        else:
            won = [cards.pop(reveal.winner), *cards.values(), *self.pot]
            self.piles[reveal.winner] += won
            self.pot = []

    def rivals_of(self, picker):
        piles = enumerate(self.piles)
        return [pile[0] for seat, pile in piles if pile and seat != picker]


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_a_bot_knows_exactly_the_top_cards_that_an_onlooker_could(seats):
    rng = Random(seats)
    table = MatchState.deal(random_pack(rng), seats, 60, rng)
    onlooker = Onlooker(len(pile) for pile in table.piles)
    while not table.finished:
        rivals = Sight.of_picker(table).rivals
        known = [card and table.pack.cards.index(card) for card in rivals]
        assert known == onlooker.rivals_of(table.picker)
        table, reveal = table.play_round(pick("easy", table, rng))
        onlooker.watch(reveal)


def outcome_for(bot, rival, seed):
    rng, seat = Random(seed), seed % 2
    table = MatchState.deal(random_pack(rng), 2, 30, rng)
    while not table.finished:
        picker = bot if table.picker == seat else rival
        table, _ = table.play_round(pick(picker, table, rng))
    return table.outcome(seat)


@pytest.mark.parametrize(
    ("bot", "below"), [("normal", "easy"), ("hard", "normal")]
)
def test_each_bot_beats_the_one_below(bot, below):
    outcomes = [outcome_for(bot, below, seed) for seed in range(150)]
    assert outcomes.count("win") > 1.2 * outcomes.count("loss")


@pytest.mark.parametrize(
    ("stat", "chance"), [(SPEED, 3.5 / 4), (PRICE, 2 / 4)]
)
def test_a_chance_counts_a_tie_as_half_and_a_gap_as_beaten(stat, chance):
    pack = pack_of((5, 5), (5, 1), (None, 2), (1, None), (2, 9))
    sight = Sight.of_picker(MatchState(pack, ((0, 1), (2, 3, 4)), 30))
    assert sight.unseen == pack.cards[1:]
    assert sight.chance(stat, sight.unseen) == chance
    assert sight.chance(stat, list(pack.cards[1:])) == chance
