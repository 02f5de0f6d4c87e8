"""Each fast way of counting, against the readable rule or another way."""

from collections import Counter, defaultdict
from itertools import combinations, product
from math import prod
from random import Random

import numpy as np
import pytest

from cardsite.cards import FULL_DECK, Card, format_cards
from poker.rules import (
    GAMES,
    Category,
    PokerHand,
    calculate_equity,
    plan_equity,
    read_range,
)
from poker.rules.equity import costs, dealing, generated, planning, sampling
from poker.rules.equity.pair_wins import full_deck_tables
from poker.rules.ranges import Range
from poker.rules.ranges.starting_hands import cards_of, combo_of, ranking_file


class BruteForce:
    """Every deal, one at a time, by `PokerHand`."""

    def __init__(self, players, board, dead):
        self.counts = Counter()
        self.pots, self.stakes = defaultdict(float), defaultdict(float)
        ranges = [read_range(text).weights.items() for text in players]
        for picks in product(*ranges):
            hands = [cards_of(combo) for combo, _ in picks]
            seen = sum(hands, (*board, *dead))
            if len(set(seen)) == len(seen):
                deck = [card for card in FULL_DECK if card not in seen]
                for drawn in combinations(deck, 5 - len(board)):
                    self.add(hands, board, drawn, prod(w for _, w in picks))

    def add(self, hands, board, drawn, weight):
        best = [PokerHand.best_of([*each, *board, *drawn]) for each in hands]
        self.counts["total"] += 1
        for seat, hand in enumerate(best):
            share = (hand == max(best)) / best.count(hand)
            self.counts["wins", seat] += share == 1
            self.counts["ties", seat] += 0 < share < 1
            self.counts["won", seat] += (share == 1) * weight
            self.counts["tied", seat] += (0 < share < 1) * weight
            self.stakes[seat, hand.category] += weight
            (name,) = Range({combo_of(hands[seat]): 1}).grid
            for key in ["all", name, *drawn]:
                self.pots[seat, key] += share * weight
                self.stakes[seat, key] += weight

    def equities(self, seat, kind):
        return {
            key: pots / self.stakes[seat, key]
            for (each, key), pots in self.pots.items()
            if each == seat and isinstance(key, kind)
        }

    def categories(self, seat):
        played = self.stakes[seat, "all"]
        return {each: self.stakes[seat, each] / played for each in Category}


def small_job(rng, players, combinations_each, shown):
    """A short deck, rich in pairs, straights and flushes."""
    low = rng.randrange(-1, 7)
    near = [c for c in FULL_DECK if (c.index // 4 - low) % 13 < 7]
    suit = rng.choice(FULL_DECK).suit
    near.sort(key=lambda card: rng.random() - 0.4 * (card.suit is suit))
    deck = rng.sample(near[: 2 * players + 8], 2 * players + 8)
    board, rest = deck[:shown], deck[shown:]
    ranges = []
    for seat in range(players):
        others = [rng.sample(rest, 2) for _ in range(combinations_each - 1)]
        hands = [*others, rest[2 * seat : 2 * seat + 2]]
        weighted = (f"{format_cards(h)}:0.{rng.randint(1, 9)}" for h in hands)
        ranges.append(",".join(weighted))
    return ranges, board, [card for card in FULL_DECK if card not in deck]


@pytest.mark.parametrize("shown", [0, 3, 4, 5])
@pytest.mark.parametrize(("players", "each"), [(2, 1), (9, 1), (2, 4), (3, 2)])
def test_every_figure_matches_the_readable_rule(players, each, shown):
    rng = Random(f"{players} {each} {shown} 0")
    job = small_job(rng, players, each, shown)
    truth = BruteForce(*job)

    result = calculate_equity(*job, breakdown=True)

    assert (result.exact, result.total) == (True, truth.counts["total"])
    for seat, player in enumerate(result.players):
        assert player.wins == truth.counts["wins", seat]
        assert player.ties == truth.counts["ties", seat]
        played = truth.stakes[seat, "all"]
        rates = [truth.counts[key, seat] / played for key in ("won", "tied")]
        assert [player.win_rate, player.tie_rate] == pytest.approx(rates)
        assert_breakdown_matches(player, truth, seat, shown)


@pytest.mark.parametrize("shown", [3, 4, 5])
def test_three_ranges_by_bits_match_the_readable_rule(shown, monkeypatch):
    job = small_job(Random(shown), 3, 4, shown)
    truth = BruteForce(*job)
    listed = calculate_equity(*job)
    monkeypatch.setattr(planning, "FEW_TRIPLES", 0)
    monkeypatch.delattr(planning, "count_run_outs")

    result = calculate_equity(*job)

    assert (result.exact, result.total) == (True, truth.counts["total"])
    for seat, player in enumerate(result.players):
        assert player.wins == truth.counts["wins", seat]
        assert player.ties == truth.counts["ties", seat]
        assert player.equity == pytest.approx(truth.equities(seat, str)["all"])
        assert rates(player) == pytest.approx(rates(listed.players[seat]))


def rates(player):
    return player.equity, player.win_rate, player.tie_rate


@pytest.mark.parametrize("game", ["holdem", "short_deck"])
def test_three_ranges_by_bits_match_listing_them(game, monkeypatch):
    job = ["99+,AJs+:0.5", "AQ,JTs,76s", "AK,TT-88:0.3"], "9h8h8d"
    by_bits = calculate_equity(*job, game=game)
    monkeypatch.setattr(planning, "FEW_TRIPLES", 10**9)

    listed = calculate_equity(*job, game=game)

    assert by_bits.total == listed.total
    for found, true in zip(by_bits.players, listed.players, strict=True):
        assert (found.wins, found.ties) == (true.wins, true.ties)
        assert rates(found) == pytest.approx(rates(true))


@pytest.mark.parametrize("board", ["", "9h8h8d", "Ah7h6h9c"])
@pytest.mark.parametrize("game", ["short_deck", "short_deck_trips"])
def test_short_deck_pair_tables_match_listing(game, board, monkeypatch):
    job = ["AsKs,77:0.5,Th6c", "KhQh,A7s,9d9s"], board
    by_tables = calculate_equity(*job, game=game, breakdown=True)
    monkeypatch.setattr(planning, "_are_two_ranges", lambda *_: False)

    listed = calculate_equity(*job, game=game, breakdown=True)

    for found, true in zip(by_tables.players, listed.players, strict=True):
        assert (found.wins, found.ties) == (true.wins, true.ties)
        for part in ("categories", "next_cards", "starting_hands"):
            assert getattr(found.breakdown, part) == pytest.approx(
                getattr(true.breakdown, part)
            )


@pytest.mark.parametrize("breakdown", [False, True])
def test_three_wide_ranges_on_a_flop_are_exact(breakdown):
    assert plan_equity(
        ["20%", "12%", "5%"], "Kh7h2d", breakdown=breakdown
    ).exact


def test_two_hands_looked_up_match_counting_them():
    rng = Random(3)
    for cards in (rng.sample(FULL_DECK[24:], 4) for _ in range(20)):
        hands = [cards[:2], cards[2:]]
        counted = calculate_equity(hands, breakdown=True)

        found = calculate_equity(hands)

        for one, other in zip(found.players, counted.players, strict=True):
            assert (one.wins, one.ties) == (other.wins, other.ties)
            assert rates(one) == pytest.approx(rates(other))


def test_a_distribution_is_each_hand_against_the_other_range():
    result = calculate_equity(["AKs:0.5,77", "QQ+"], "Kh7h2d", breakdown=True)

    found = result.players[0].breakdown.distribution

    equities = [each.equity for each in found]
    assert (len(found), equities) == (6, sorted(equities, reverse=True))
    for hand, equity, _ in found:
        alone = calculate_equity([hand, "QQ+"], "Kh7h2d").players[0]
        assert equity == pytest.approx(alone.equity)
    area = sum(each.equity * each.share for each in found)
    assert area == pytest.approx(result.players[0].equity)


def assert_breakdown_matches(player, truth, seat, shown):
    found = player.breakdown
    by_hand = found.starting_hands | {"all": player.equity}
    assert by_hand == pytest.approx(truth.equities(seat, str))
    assert found.categories == pytest.approx(truth.categories(seat))
    if shown:
        assert found.next_cards == pytest.approx(truth.equities(seat, Card))


def test_assignments_that_only_rename_suits_are_counted_right():
    whole = calculate_equity(["AKs", "QQ", "JhTh"], dead="2c")

    parts = [
        calculate_equity([f"A{suit}K{suit}", "QQ", "JhTh"], dead="2c")
        for suit in "cdhs"
    ]
    alone = [
        calculate_equity(["AsKs", cards_of(combo), "JhTh"], dead="2c")
        for combo in read_range("QQ").weights
    ]

    assert whole.players[0].wins == sum(p.players[0].wins for p in parts)
    assert parts[3].players[1].wins == sum(p.players[1].wins for p in alone)


def test_an_estimate_is_not_biased_by_ranges_that_overlap(monkeypatch):
    job = ["AA,KK:0.3,72s", "AA,AKs", "AK,QQ:0.5"], "Qh7h2d"
    exact = calculate_equity(*job, breakdown=True)
    monkeypatch.setattr(planning, "LONGEST_EXACT", 0)
    monkeypatch.setattr(sampling, "BATCH_SIZE", 5_000)

    estimate = calculate_equity(*job, breakdown=True, rng=Random(1))

    assert not estimate.exact
    for found, true in zip(estimate.players, exact.players, strict=True):
        assert abs(found.equity - true.equity) < 1.5 * found.margin < 0.007
        assert found.wins / estimate.total == pytest.approx(
            true.wins / exact.total, abs=0.005
        )
        assert found.win_rate == pytest.approx(true.win_rate, abs=0.005)
        for part in ("categories", "next_cards", "starting_hands"):
            assert getattr(found.breakdown, part) == pytest.approx(
                getattr(true.breakdown, part), abs=0.03
            )


@pytest.mark.parametrize("few", [0, 10**9], ids=["by bits", "listed"])
def test_asking_for_a_breakdown_leaves_the_equity_exact(few, monkeypatch):
    job = ["TT+,AK", "5%", "AJs+,KQs"], "Kh7h2d"
    monkeypatch.setattr(planning, "FEW_TRIPLES", few)
    whole = calculate_equity(*job, breakdown=True).players[0]
    monkeypatch.setattr(planning, "LONGEST_EXACT", plan_equity(*job).seconds)
    monkeypatch.setattr(costs, "of_sampling", lambda job: 0)
    monkeypatch.setattr(sampling, "BATCH_SIZE", 2_000)

    result = calculate_equity(*job, breakdown=True, rng=Random(1))

    found = result.players[0]
    assert (result.exact, found.wins, found.margin) == (True, whole.wins, 0)
    assert (found.breakdown.exact, whole.breakdown.exact) == (False, True)
    assert found.breakdown.starting_hands == pytest.approx(
        whole.breakdown.starting_hands
    )
    assert found.breakdown.next_cards == pytest.approx(
        whole.breakdown.next_cards, abs=0.05
    )


def test_copies_of_a_few_surviving_deals_do_not_bias_an_estimate(monkeypatch):
    # Player 1 wins with the ace, which is in one legal deal of six.
    ranges = ["AhKd,3hKd", "KdQc,KdJc,KdTc,9c9d", "Ah2c,Ah4c,Ah5c,Ah6c,8c8d"]
    monkeypatch.setattr(planning, "LONGEST_EXACT", 0)
    monkeypatch.setattr(dealing, "EASY_FIT", 0)
    monkeypatch.setattr(sampling, "BATCH_SIZE", 6)
    monkeypatch.setattr(sampling, "BATCHES", 400)

    found = calculate_equity(ranges, "AsAd7h7s2s", rng=Random(1)).players[0]

    assert abs(found.equity - 1 / 6) < found.margin < 0.05


def test_an_estimate_finds_the_few_heavy_hands_in_a_range(monkeypatch):
    monkeypatch.setattr(sampling, "BATCH_SIZE", 2_000)
    pairs = ["AA", "KK", "QQ"]
    ranges = [f"random:0.000001, {pair}" for pair in pairs]

    found = calculate_equity(ranges, rng=Random(1)).players[0]

    true = calculate_equity(pairs).players[0]
    assert abs(found.equity - true.equity) < 1.5 * found.margin < 0.01


def test_a_sample_of_the_shipped_preflop_tables_is_recomputed():
    plain, flush = full_deck_tables()
    rows, types = (0, 44, 90), (0, 1, 100, 201, 303, 337)

    assert np.array_equal(generated.plain_rows(rows), plain[list(rows)])
    assert np.array_equal(generated.flush_rows(types), flush[list(types)])


@pytest.fixture(scope="module")
def random_hand():
    return generated.random_hand()


def test_a_random_hand_ends_with_the_known_frequencies(random_hand):
    shares = random_hand.categories.values()

    assert [round(share * 133784560) for share in shares] == [
        23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184,
        224848, 41584,
    ]  # fmt: skip


def test_the_shipped_ranking_is_by_equity_against_a_random_hand(random_hand):
    shipped = ranking_file(GAMES["holdem"]).read_text().split()
    assert shipped == generated.ranking(random_hand)


@pytest.mark.parametrize("code", ["short_deck", "short_deck_trips"])
def test_each_short_deck_ships_its_own_order_of_hands(code):
    counted = generated.ranking(generated.random_hand(GAMES[code]))

    assert ranking_file(GAMES[code]).read_text().split() == counted
