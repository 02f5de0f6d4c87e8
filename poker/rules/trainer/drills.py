"""The drills: what each asks, and how an answer is marked."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from cardsite.refusals import Refusal, quoted
from poker.rules.deal_sizes import MOST_PLAYERS
from poker.rules.equity import calculate_equity
from poker.rules.games import OMAHA, Game
from poker.rules.strength import Category
from poker.rules.trainer.case import Case
from poker.rules.trainer.feedback import explain_equity, explain_hand
from poker.rules.trainer.game_cases import (
    HILO_CASES,
    OMAHA_CASES,
    SHORT_HAND_CASES,
    SHORT_ORDER,
)
from poker.rules.trainer.holdem_cases import (
    EQUITY_CASES,
    HAND_CASES,
    ORDINARY,
    POT_CASES,
)
from poker.rules.trainer.patterns import Deal

CLOSE_ENOUGH = 5  # Percentage points.
PERCENTAGE = re.compile(r"([0-9]{1,3}(?:[.,][0-9]{1,9})?) ?%?")
SPLIT = "split"


class AnswerError(Refusal):
    code = "invalid_answer"


@dataclass(frozen=True)
class Marking:
    """An answer, judged."""

    response: str  # In the form that `solution` has.
    solution: str
    correct: bool
    explanation: str


class Drill(ABC):
    """A kind of question: how it is dealt, answered and marked."""

    code: str
    name: str
    prompt: str
    prompts: dict[Game, str] = {}  # Where a game needs other words.
    summary: str
    emblem: tuple[str, ...]  # Cards that stand for it.
    cases: tuple[Case, ...]
    aliases: dict[str, str] = {}  # Other fixed spellings of its answers.

    @property
    def games(self) -> list[Game]:
        """The games that it deals. The first is its usual one."""
        return list(dict.fromkeys(case.game for case in self.cases))

    def next_case(
        self, only: str, asked: Sequence[str], rng: Random, game: str = ""
    ) -> Case:
        """A case that was asked least, so that all come up before repeats."""
        game = find_game_of(self.code, only, game)
        in_game = (case for case in self.cases if case.game.code == game)
        cases = [case for case in in_game if only in ("", case.code)]
        return min(cases, key=lambda c: (asked.count(c.code), rng.random()))

    def deal(self, case: Case, rng: Random) -> Deal:
        """A deal with shuffled seats, so that a seat gives nothing away."""
        deal = case.deal(rng)
        hands = rng.sample(deal.hands, len(deal.hands))
        return replace(deal, hands=tuple(hands))

    def choices(self, deal: Deal) -> dict[str, str]:
        """The answers on offer, with their labels."""
        return {}

    @abstractmethod
    def mark(self, deal: Deal, response: str) -> Marking: ...

    def mistake(self, deal: Deal, response: str, solution: str) -> str:
        """A wrong answer, in words that hold for any deal."""
        return self.choices(deal)[response]

    def _read_choice(self, deal: Deal, response: str) -> str:
        choices, given = self.choices(deal), response.strip().casefold()
        if (code := self.aliases.get(given, given)) in choices:
            return code
        raise AnswerError(_not_one_of(response, choices), "answer")


class NameTheHand(Drill):
    code = "hand"
    name = "Name the hand"
    prompt = "What is the best hand in these seven cards?"
    prompts = {OMAHA: "What is the best Omaha hand in these cards?"}
    summary = "Find the best five cards, and say what they make."
    emblem = ("AS", "2H", "3C", "4D", "5S")
    cases = (*HAND_CASES, ORDINARY, *OMAHA_CASES, *SHORT_HAND_CASES)
    aliases = {each.replace("_", " "): each.value for each in Category}

    def deal(self, case: Case, rng: Random) -> Deal:
        deal = case.deal(rng)
        return replace(deal, hands=deal.hands[:1])

    def choices(self, deal: Deal) -> dict[str, str]:
        return {category.value: category.label for category in Category}

    def mark(self, deal: Deal, response: str) -> Marking:
        chosen = self._read_choice(deal, response)
        hand = deal.showdown.shown[0]
        why = explain_hand(hand)
        solution = hand.category.value
        return Marking(chosen, solution, chosen == solution, why)


class PickTheWinner(Drill):
    code = "winner"
    name = "Pick the winner"
    prompt = "Who wins this pot?"
    summary = "Settle a showdown: kickers, counterfeits and split pots."
    emblem = ("AC", "QD", "AH", "8S")
    cases = (
        *HAND_CASES,
        *POT_CASES,
        ORDINARY,
        *OMAHA_CASES,
        SHORT_ORDER,
        *SHORT_HAND_CASES,
    )
    aliases = {f"player {n + 1}": str(n + 1) for n in range(MOST_PLAYERS)}
    aliases["split pot"] = SPLIT

    def choices(self, deal: Deal) -> dict[str, str]:
        numbers = range(1, len(deal.hands) + 1)
        return {str(n): f"Player {n}" for n in numbers} | {SPLIT: "Split pot"}

    def mark(self, deal: Deal, response: str) -> Marking:
        chosen, showdown = self._read_choice(deal, response), deal.showdown
        winner, *others = showdown.winners
        solution = SPLIT if others else str(winner + 1)
        why = showdown.explanation
        return Marking(chosen, solution, chosen == solution, why)

    def mistake(self, deal: Deal, response: str, solution: str) -> str:
        if response == SPLIT:
            return super().mistake(deal, response, solution)
        return "One winner" if solution == SPLIT else "A losing hand"


class EstimateTheEquity(Drill):
    code = "equity"
    name = "Estimate the equity"
    prompt = f"What is Player 1’s equity, to within {CLOSE_ENOUGH} points?"
    summary = "Judge a hand’s share of the pot with cards still to come."
    emblem = ("AH", "KH", "QS", "QD")
    cases = EQUITY_CASES

    def mark(self, deal: Deal, response: str) -> Marking:
        guess = _read_percentage(response)
        result = calculate_equity(deal.hands, deal.board, breakdown=True)
        truth = round(100 * result.players[0].equity, 1)
        correct = round(abs(guess - truth), 1) <= CLOSE_ENOUGH
        why = explain_equity(result)
        return Marking(f"{guess:g}", f"{truth:g}", correct, why)

    def mistake(self, deal: Deal, response: str, solution: str) -> str:
        return "Too high" if float(response) > float(solution) else "Too low"


class ShareThePot(Drill):
    code = "share"
    name = "Share the pot"
    prompt = "How much of the pot does Player 1 take?"
    summary = "Settle Omaha hi-lo: halves, quarters and counterfeited lows."
    emblem = ("AD", "2C", "KS", "KH")
    cases = HILO_CASES

    def choices(self, deal: Deal) -> dict[str, str]:
        return {
            "0": "Nothing",
            "25": "A quarter",
            "50": "Half",
            "75": "Three quarters",
            "100": "All",
        }

    def mark(self, deal: Deal, response: str) -> Marking:
        chosen, showdown = self._read_choice(deal, response), deal.showdown
        solution = str(100 * showdown.best.fraction(0))
        why = showdown.explanation
        return Marking(chosen, solution, chosen == solution, why)


def _read_percentage(response: str) -> float:
    found = PERCENTAGE.fullmatch(response.strip())
    if found and (number := float(found[1].replace(",", "."))) <= 100:
        return round(number, 1)
    raise AnswerError(
        f"{quoted(response)} is not a percentage from 0 to 100.", "answer"
    )


DRILLS: dict[str, Drill] = {
    drill.code: drill
    for drill in (
        NameTheHand(),
        PickTheWinner(),
        EstimateTheEquity(),
        ShareThePot(),
    )
}
CASES = {case.code: case for each in DRILLS.values() for case in each.cases}


def find_game_of(drill: str, case: str = "", game: str = "") -> str:
    """The game of a workout: the one asked for, that of its one case, or
    else the drill's usual one."""
    usual = find_drill(drill, case, game).games[0]
    return CASES[case].game.code if case else game or usual.code


def find_drill(code: str, case: str = "", game: str = "") -> Drill:
    """The drill, provided that it deals this kind of case in this game."""
    if code not in DRILLS:
        raise Refusal(_not_one_of(code, DRILLS), "drill")
    drill = DRILLS[code]
    games = [each.code for each in drill.games]
    if game and game not in games:
        raise Refusal(_not_one_of(game, games), "game")
    codes = [c.code for c in drill.cases if game in ("", c.game.code)]
    if case and case not in codes:
        raise Refusal(_not_one_of(case, codes), "case")
    return drill


def _not_one_of(given: str, codes: Iterable[str]) -> str:
    return f"{quoted(given)} is not one of {', '.join(codes)}."
