"""`trumps rate`: rated games against a built-in bot."""

from collections.abc import Iterator
from itertools import islice

import click

from trumps_client.match_state import Match, Strategy
from trumps_client.player import Player


def play_rated(me: Player, choose: Strategy, against: str, games: int) -> None:
    for number, match in enumerate(islice(_matches(me, against), games), 1):
        outcome = me.matches.play(match, choose).outcome
        click.echo(f"{number:3}  {outcome:4}  {me.records().rating}")


def _matches(me: Player, against: str) -> Iterator[Match]:
    """Any that an earlier run left unfinished, and then new ones."""
    yield from [match for match in me.turns if _is_rated_against_a_bot(match)]
    heroes = me.packs.named("Heroes")
    while True:
        yield me.matches.create(heroes, [against], rated=True)


def _is_rated_against_a_bot(match: Match) -> bool:
    return match.rated and any(seat.kind == "bot" for seat in match.seats)
