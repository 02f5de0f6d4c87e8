"""Equity in each game, against a showdown of every deal."""

from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest

from cardsite.cards import FULL_DECK, format_cards, parse_cards
from cardsite.refusals import Refusal
from poker.rules import GAMES, Showdown, calculate_equity, known_equities
from poker.rules.equity import pattern_sampling, planning, sampling
from poker.rules.equity.pattern_hands import list_hands
from poker.rules.ranges.pattern_range import PatternRange
from poker.rules.ranges.patterns import read_patterns

SIZES = [
    ("holdem", 2),
    ("omaha", 4),
    ("omaha", 6),
    ("omaha_hilo", 4),
    ("omaha_hilo", 5),
    ("short_deck", 2),
    ("short_deck_trips", 2),
]


def brute_force(hands, board, deck, game):
    """Each seat's figures, summed over every run-out."""
    sums = [Counter() for _ in hands]
    for drawn in combinations(deck, 5 - len(board)):
        table = Showdown.of(hands, [*board, *drawn], game)
        for seat, figures in enumerate(sums):
            share = table.best.fraction(seat)
            figures.update(equity=share, wins=share == 1, ties=0 < share < 1)
            figures[table.hands[seat].category] += 1
            for half, seats in table.best.halves.items():
                figures[half] += (seat in seats) / len(seats)
    return sums


def small_deal(game, size, players, shown):
    """Hands, a board and seven more cards, rich in flushes and lows."""
    rng = Random(f"{game.code} {size} {players} {shown}")
    liked = [c for c in game.deck if c.suit.number < 2 or c.rank.number < 7]
    cards = sorted(game.deck, key=lambda c: rng.random() + (c in liked) / 2)
    deck = [cards.pop() for _ in range(7 + shown)]
    hands = [[cards.pop() for _ in range(size)] for _ in range(players)]
    return hands, deck[:shown], deck[shown:], cards


@pytest.mark.parametrize("shown", [0, 3, 4, 5])
@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize(("code", "size"), SIZES)
def test_known_hands_match_every_showdown(code, size, players, shown):
    game = GAMES[code]
    hands, board, deck, dead = small_deal(game, size, players, shown)
    truth = brute_force(hands, board, deck, game)

    result = calculate_equity(hands, board, dead, game=code, breakdown=True)

    total = comb(7, 5 - shown)
    assert (result.exact, result.total) == (True, total)
    for player, true in zip(result.players, truth, strict=True):
        assert (player.wins, player.ties) == (true["wins"], true["ties"])
        shares = player.breakdown.categories | {"equity": player.equity}
        if game.has_low:
            shares |= {"high": player.high, "low": player.low}
        assert shares == pytest.approx({k: true[k] / total for k in shares})
    assert known_equities(hands, board, dead, game=code) == pytest.approx(
        [player.equity for player in result.players]
    )


def test_omaha_outs_obey_the_rule_of_two():
    hands = ["Ah7s8sQc", "KcKd3c3d"]

    result = calculate_equity(hands, "Kh9h6h2c", game="omaha", breakdown=True)

    outs = result.players[0].breakdown.outs
    assert format_cards(outs) == "5C 5D 5H 5S 10C 10D 10H 10S"


def hands_of(text, gone=""):
    patterns = read_patterns(text)
    size = patterns[0].size
    return PatternRange(frozenset(patterns), size).without(parse_cards(gone))


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("AA**", 6961),
        ("a a x x", 6961),
        ("AKQJds", 36),
        ("AKQJr", 24),
        ("AKQJ", 256),
        ("AsKs**", comb(50, 2)),
        ("AA**, KK**", 2 * 6961 - 36),
        ("AA** AAK*", 6961),
        ("****ds", 6 * 78 * 78),
        ("AA****", comb(52, 6) - comb(48, 6) - 4 * comb(48, 5)),
    ],
)
def test_a_pattern_counts_each_hand_once(text, count):
    assert len(hands_of(text)) == count


def test_a_patterns_hands_are_those_that_match_it():
    deck = FULL_DECK[-16:-1]
    gone = format_cards(set(FULL_DECK) - set(deck))

    listed = list_hands(hands_of("AK***ss, QhQ***", gone)).cards.tolist()

    def matches(hand):
        ranks = Counter(card.rank.code for card in hand)
        suits = Counter(card.suit for card in hand).values()
        if ranks["A"] and ranks["K"] and sum(n > 1 for n in suits) == 1:
            return True
        return ranks["Q"] > 1 and "QH" in format_cards(hand)

    matching = filter(matches, combinations(deck, 5))
    assert sorted(map(sorted, listed)) == [
        [card.index for card in hand] for hand in matching
    ]


@pytest.mark.parametrize(
    ("game", "players", "board"),
    [
        ("omaha", ["AA**ds", "AKQJds"], "Kh7h2d3c"),
        ("omaha_hilo", ["Ah2h3dKc", "random"], "4h7h9dKsQc"),
        ("short_deck", ["TT+", "AK", "JTs"], "Kh7h6d"),
    ],
)
def test_an_estimate_agrees_with_the_count(game, players, board, monkeypatch):
    exact = calculate_equity(players, board, game=game)
    monkeypatch.setattr(planning, "LONGEST_EXACT", 0)
    monkeypatch.setattr(sampling, "BATCH_SIZE", 1_000)
    monkeypatch.setattr(pattern_sampling, "BATCH_SIZE", 1_000)

    estimate = calculate_equity(players, board, game=game, rng=Random(1))

    assert (exact.exact, estimate.exact) == (True, False)
    for found, true in zip(estimate.players, exact.players, strict=True):
        assert abs(found.equity - true.equity) < 1.5 * found.margin < 0.015
        assert found.low == pytest.approx(true.low, abs=0.01)
        assert found.combinations == true.combinations


def test_random_hands_may_use_nearly_the_whole_deck(monkeypatch):
    monkeypatch.setattr(pattern_sampling, "BATCH_SIZE", 100)
    players = ["******", *["random"] * 6]

    result = calculate_equity(players, game="omaha", rng=Random(1))

    for player in result.players:
        assert abs(player.equity - 1 / 7) < 2 * player.margin


def test_a_short_deck_range_has_only_the_cards_of_its_deck():
    result = calculate_equity(["22+", "random"], "AhKhQh7c", game="short_deck")

    assert [each.combinations for each in result.players] == [42, comb(32, 2)]


@pytest.mark.parametrize(
    ("game", "players", "message"),
    [
        ("omaha", ["AA", "random"], r"2 cards.*AA\*\*"),
        ("omaha", ["AA**", "KK***"], "Player 2: .* the same number"),
        ("omaha", ["AKQJs", "random"], "ambiguous"),
        ("omaha", ["15%", "random"], "not an Omaha hand"),
        ("omaha", ["AhAh**", "random"], "used twice"),
        ("omaha", ["AAAAds", "random"], "No hand matches"),
        ("omaha", ["AA**"] * 3, "no legal deal"),
        ("omaha", ["******"] * 8, "at most 7 players"),
        ("omaha", ["", "random"], "Give a hand"),
        ("short_deck", ["Ah2h", "random"], "not in this game’s deck"),
        ("short_deck", ["55", "random"], "holds no hands"),
    ],
)
def test_players_are_refused_by_their_games_notation(game, players, message):
    with pytest.raises(Refusal, match=message) as refused:
        calculate_equity(players, game=game)

    assert refused.value.field == "players"
