from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trumps.rules.tournaments import pairing
from trumps.rules.tournaments.plan import Format, Plan, ReturnGame
from trumps.rules.tournaments.standings import Meeting, Result, standings

WON, LOST, DREW = Result.FIRST, Result.SECOND, Result.DRAW


def played(meetings, rng):
    def results(meeting):
        return rng.choices([WON, LOST, DREW], k=2) if meeting.second else [WON]

    return [replace(each, results=results(each)) for each in meetings]


def pairs_in(meetings):
    return [frozenset((m.first, m.second)) for m in meetings if m.second]


def everyone_in(meetings):
    return sorted(n for m in meetings for n in (m.first, m.second) if n)


def every_round(entrants):
    """Each way to pair them, with a bye if they are odd."""
    if not entrants:
        yield []
        return
    first, *rest = entrants
    for second in rest + [None] * (len(entrants) % 2):
        for others in every_round([n for n in rest if n != second]):
            yield [Meeting(first, second), *others]


def faults(meetings, field, earlier):
    """What the manual says that a Swiss round avoids, in its order."""
    by_entrant = {standing.entrant: standing for standing in field}
    met = Counter(pairs_in(earlier))
    byes = [by_entrant[m.first] for m in meetings if not m.second]
    gaps = [
        by_entrant[one].points - by_entrant[other].points
        for one, other in pairs_in(meetings)
    ]
    return (
        sum(met[pair] for pair in pairs_in(meetings)),
        [(standing.byes, -field.index(standing)) for standing in byes],
        sum(gap**2 for gap in gaps),
    )


@given(st.integers(2, 8), st.integers(0, 10**6))
def test_no_swiss_round_is_better_than_the_one_chosen(size, seed):
    rng, earlier, entrants = Random(seed), [], range(1, size + 1)
    for _ in range(size + 1):
        present = rng.sample(entrants, max(2, size - rng.choice([0, 0, 1, 2])))
        table = standings(entrants, earlier)
        field = [each for each in table if each.entrant in present]
        chosen = pairing.swiss_round(field, earlier)
        best = min(faults(r, field, earlier) for r in every_round(present))
        assert everyone_in(chosen) == sorted(present)
        assert faults(chosen, field, earlier) == best
        earlier += played(chosen, rng)


@pytest.mark.parametrize("size", [63, 64])
def test_a_full_swiss_repeats_no_pairing_and_no_bye(size):
    rng, earlier = Random(size), []
    for _ in range(20):
        table = standings(range(1, size + 1), earlier)
        earlier += played(pairing.swiss_round(table, earlier), rng)
    assert len(set(pairs_in(earlier))) == 20 * (size // 2)
    assert max(standing.byes for standing in table) == size % 2


def round_robin(size, arrivals=()):
    """Its rounds. One more entrant comes after each round in `arrivals`."""
    rounds, earlier = [], []
    while meetings := pairing.round_robin_round(range(1, size + 1), earlier):
        assert everyone_in(meetings) == list(range(1, size + 1))
        rounds.append(meetings)
        earlier += meetings
        size += list(arrivals).count(len(rounds))
    everyone = map(frozenset, combinations(range(1, size + 1), 2))
    assert Counter(pairs_in(earlier)) == Counter(everyone)
    return rounds


@pytest.mark.parametrize("size", [*range(2, 12), 64])
def test_in_a_round_robin_all_meet_once_in_the_fewest_rounds(size):
    rounds = round_robin(size)
    left = pairing.most_left_to_meet(range(1, size + 1), rounds[0])
    assert len(rounds) == (size if size % 2 else size - 1)
    assert left == len(rounds) - 1


@given(st.integers(4, 12), st.lists(st.integers(1, 3), min_size=1, max_size=4))
def test_late_arrivals_meet_everyone_with_few_more_rounds(size, arrivals):
    rounds = round_robin(size, arrivals)
    assert len(rounds) <= max(arrivals) + size + len(arrivals) + 1


@pytest.mark.parametrize(
    ("entrants", "asked", "rounds"),
    [(2, None, 1), (5, None, 3), (8, None, 3), (64, None, 6), (4, 9, 3)],
)
def test_the_length_of_a_swiss(entrants, asked, rounds):
    assert Plan(Format.SWISS, rounds=asked).rounds_for(entrants) == rounds


@pytest.mark.parametrize(
    ("settings", "capacity"),
    [
        ({}, 64),
        ({"round_limit": 100}, 64),
        ({"round_limit": 500}, 32),
        ({"deals": 50}, 14),
        ({"deals": 50, "return_game": ReturnGame.NONE}, 20),
    ],
)
def test_a_long_round_robin_has_room_for_fewer(settings, capacity):
    assert Plan(Format.ROUND_ROBIN, **settings).capacity == capacity


def ranks(size, *meetings):
    table = standings(range(1, size + 1), [Meeting(*m) for m in meetings])
    return [(standing.entrant, standing.rank) for standing in table]


def test_a_win_is_a_point_and_a_draw_a_half():
    meetings = [
        Meeting(1, 2, [WON, DREW, Result.NEITHER]),
        Meeting(2, None, [WON, WON]),
    ]
    assert [
        (s.entrant, s.points, s.played, s.wins, s.draws, s.losses, s.byes)
        for s in standings([1, 2], meetings)
    ] == [(2, 2.5, 3, 0, 1, 2, 1), (1, 1.5, 3, 1, 1, 1, 0)]


def test_stronger_opponents_break_a_tie_first():
    table = ranks(5, (1, 4, [WON]), (2, 3, [WON]), (3, 5, [DREW]))
    assert table[:2] == [(2, 1), (1, 2)]


def test_then_the_games_between_those_tied():
    assert ranks(
        4,
        *[(2, 1, [WON]), (1, 3, [WON]), (1, 4, [WON])],
        *[(2, 3, [LOST]), (2, 4, [WON]), (3, 4, [LOST])],
    ) == [(2, 1), (1, 2), (4, 3), (3, 4)]


def test_then_the_strength_of_those_beaten():
    table = ranks(
        4,
        *[(1, 3, [LOST]), (1, 4, [WON]), (2, 3, [WON]), (2, 4, [LOST])],
        (3, 4, [WON, WON, WON, LOST]),
    )
    assert table == [(3, 1), (4, 2), (2, 3), (1, 4)]


def test_then_games_won_and_else_the_place_is_shared():
    table = ranks(4, (1, 2, [DREW, DREW]), (3, 4, [WON, LOST]))
    assert table == [(3, 1), (4, 1), (1, 3), (2, 3)]
