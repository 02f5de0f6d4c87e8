"""Measuring a strategy against a built-in bot. The server rules each game."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from math import sqrt
from statistics import fmean, stdev

from trumps_client.heroes import Outcome
from trumps_client.match_state import (
    Match,
    Round,
    Seat,
    Strategy,
    stat_chosen,
)
from trumps_client.packs import Pack
from trumps_client.routes import Json, Routes, build

BATCH = 100  # The games in play at once.
RECENT_ROUNDS = 30
POINTS: dict[Outcome, float] = {"win": 1.0, "draw": 0.5, "loss": 0.0}


@dataclass(frozen=True, slots=True)
class Score:
    """Your outcomes in each deal, from the first seat and from the second."""

    deals: list[tuple[Outcome, Outcome]] = field(repr=False)

    def __str__(self) -> str:
        return f"{self.share:.1%} ± {self.margin:.1%}"

    def count(self, outcome: Outcome) -> int:
        return sum(deal.count(outcome) for deal in self.deals)

    @property
    def by_deal(self) -> list[float]:
        return [fmean(POINTS[game] for game in deal) for deal in self.deals]

    @property
    def share(self) -> float:
        """Of the points: one for a win, and a half for a draw."""
        return fmean(self.by_deal)

    @property
    def margin(self) -> float:
        """At 95%. It is over deals, since a deal's two games share luck.

        A won and a lost deal are added, so that a few deals which happen to
        agree do not claim certainty.
        """
        return 1.96 * stdev([*self.by_deal, 0, 1]) / sqrt(len(self.deals))


@dataclass(frozen=True)
class Series:
    """The terms of an arena's games, which turns each into a `Match`."""

    pack: Pack
    against: str
    seed: str
    round_limit: int
    rounds: dict[str, list[Round]] = field(default_factory=dict)

    def to_json(self) -> Json:
        return {
            "pack": self.pack.id,
            "against": self.against,
            "seed": self.seed,
            "round_limit": self.round_limit,
        }

    def match(self, game: Json) -> Match:
        """A game at your turn, as a strategy would see any other match."""
        name = f"{game['deal']}-{game['seat']}"
        rounds = self.rounds.setdefault(name, [])
        rounds += map(self._round, game["new_rounds"])
        return Match(
            id=name,
            status="playing",
            pack_name=self.pack.name,
            stats=self.pack.stats,
            round=game["round"],
            round_limit=self.round_limit,
            turn_seconds=0,
            picker=game["seat"],
            your_seat=game["seat"],
            your_turn=True,
            your_card=self.pack.cards[game["your_card"]],
            outcome=None,
            pot=game["pot"],
            seats=[self._seat(game, number) for number in (0, 1)],
            recent_rounds=rounds[-RECENT_ROUNDS:],
            rematch=None,
            invite_url="",
            pack=self.pack,
        )

    def forget(self, game: Json) -> None:
        self.rounds.pop(f"{game['deal']}-{game['seat']}", None)

    def _seat(self, game: Json, number: int) -> Seat:
        cards = game["piles"][number]
        if number == game["seat"]:
            return Seat("You", "person", cards, None, resigned=False)
        name = f"{self.against.title()} bot {number + 1}"
        return Seat(name, "bot", cards, None, resigned=False)

    def _round(self, data: Json) -> Round:
        stat = self.pack.stats[data["stat"]].name
        cards = dict(enumerate(self.pack.cards[n] for n in data["cards"]))
        parts = {"stat": stat, "cards": cards, "timed_out": False}
        return build(Round, data | parts)


class Arena(Routes):
    path = "/api/v1/trumps/arena"

    def play(
        self,
        choose: Strategy,
        pack: Pack,
        against: str = "hard",
        deals: int = 500,
        seed: int | str = 0,
        round_limit: int = 30,
        on_game: Callable[[], object] = lambda: None,
    ) -> Score:
        """Play each deal from both seats. `on_game` hears each one end."""
        series = Series(pack, against, str(seed), round_limit)
        outcomes = {}
        for game in self._finished_games(series, choose, deals):
            outcomes[game["deal"], game["seat"]] = game["outcome"]
            series.forget(game)
            on_game()
        return Score([(outcomes[n, 0], outcomes[n, 1]) for n in range(deals)])

    def _finished_games(
        self, series: Series, choose: Strategy, deals: int
    ) -> Iterator[Json]:
        """Each request answers every game in play, and fills up with more."""
        undealt = iter(range(deals))
        moves: list[Json] = []
        while (new := [*islice(undealt, (BATCH - len(moves)) // 2)]) or moves:
            body = series.to_json() | {"deals": new, "moves": moves}
            games = self._change("POST", json=body)["games"]
            yield from (game for game in games if game["outcome"])
            moves = [
                {
                    "ticket": game["ticket"],
                    "stat": stat_chosen(choose, series.match(game)),
                }
                for game in games
                if not game["outcome"]
            ]
