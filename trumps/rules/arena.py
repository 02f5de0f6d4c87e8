"""Seeded games against a built-in bot, for measuring a strategy."""

from dataclasses import dataclass, replace
from random import Random

from trumps.rules.bots import pick
from trumps.rules.match import MatchState, Reveal
from trumps.rules.packs.pack import Pack


@dataclass(frozen=True, slots=True)
class ArenaGame:
    """One deal from one `seat`. `reveals` are since that seat last saw it."""

    deal: int
    seat: int
    state: MatchState
    reveals: tuple[Reveal, ...] = ()

    def after(self, state: MatchState, reveal: Reveal) -> "ArenaGame":
        return replace(self, state=state, reveals=(*self.reveals, reveal))


@dataclass(frozen=True)
class Arena:
    """The terms of a series. Equal terms and picks give equal games."""

    pack: Pack
    against: str
    seed: str
    round_limit: int

    def deal(self, number: int) -> list[ArenaGame]:
        """One deal from both seats, each played up to that seat's turn."""
        rng = Random(f"{self.seed} {number}")
        state = MatchState.deal(self.pack, 2, self.round_limit, rng)
        return [self._reply(ArenaGame(number, s, state)) for s in (0, 1)]

    def play(self, game: ArenaGame, stat: str) -> ArenaGame:
        move = game.state.judge_move(game.seat, game.state.round, stat)
        return self._reply(game.after(*move))

    def _reply(self, game: ArenaGame) -> ArenaGame:
        """Play the bot's run of picks."""
        while not game.state.finished and game.state.picker != game.seat:
            rng = Random(f"{self.seed} {game.deal} {game.state.round}")
            stat = pick(self.against, game.state, rng)
            game = game.after(*game.state.play_round(stat))
        return game
