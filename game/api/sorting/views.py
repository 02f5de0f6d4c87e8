"""The sorting lab's routes. None needs a player or stores anything."""

from random import SystemRandom
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.schema import documented
from cardsite.api.views import PublicView, takes
from game.api.sorting import examples, requests, responses
from game.rules.sorting import ALGORITHMS, run_sort
from game.rules.sorting.cases import find_cases
from game.rules.sorting.deals import deal_to_sort, usual_cards
from game.rules.sorting.passes import passes
from game.rules.sorting.quiz import quiz_questions
from game.rules.sorting.run import race
from game.rules.sorting.stability import runs_by_rank
from game.services.growth import growth_points

Input = dict[str, Any]


@extend_schema(tags=["Sort"])
class SortingView(PublicView):
    """A route of the sorting lab."""


class SortView(SortingView):
    serializer_class = responses.SortRunSerializer

    @documented("Sort cards, and count the work", *examples.SORT)
    @takes(requests.SortSerializer)
    def post(self, request: Request, asked: Input) -> Response:
        """Lowest first. Applying each step's `moves` gives the same order."""
        return self.respond(run_sort(asked.pop("algorithm"), **asked))


class CasesView(SortingView):
    serializer_class = responses.SortCasesSerializer

    @documented(
        "Get an algorithm's best and worst decks", answer=examples.CASES
    )
    @takes(requests.SortCasesQuerySerializer)
    def get(self, request: Request, asked: Input) -> Response:
        """Two orders of the same cards: the least of `measure`, and the most.

        Radix sort has neither, so both are null and the notes say why.
        """
        algorithm = ALGORITHMS[asked.pop("algorithm")]
        cards = usual_cards(asked.pop("size"))
        return self.respond(find_cases(algorithm, cards, **asked))


class DealView(SortingView):
    serializer_class = responses.SortDealSerializer

    @documented("Deal cards to sort", answer={"cards": ["9D", "2S", "KH"]})
    @takes(requests.SortDealQuerySerializer)
    def get(self, request: Request, asked: Input) -> Response:
        """New cards each time. A case not known: 400 `no_known_case`."""
        algorithm = ALGORITHMS[asked.pop("algorithm")]
        cards = deal_to_sort(algorithm=algorithm, rng=SystemRandom(), **asked)
        return self.respond({"cards": cards})


class AlgorithmsView(SortingView):
    serializer_class = responses.SortAlgorithmsSerializer

    @documented("List the algorithms", answer=examples.ALGORITHMS)
    def get(self, request: Request) -> Response:
        """Each with the pseudocode that a step's `line` points into."""
        return self.respond({"algorithms": ALGORITHMS.values()})


class RaceView(SortingView):
    serializer_class = responses.SortLanesSerializer

    @documented("Race algorithms on the same cards", *examples.RACE)
    @takes(requests.SortRaceSerializer)
    def post(self, request: Request, asked: Input) -> Response:
        """A comparison, a swap and a write take one tick each."""
        return self.respond({"lanes": race(asked.pop("algorithms"), **asked)})


class GrowthView(SortingView):
    serializer_class = responses.SortGrowthSerializer

    @documented("Get measured counts by deck size", answer=examples.GROWTH)
    def get(self, request: Request) -> Response:
        """Every algorithm, from 2 to 52 cards. As CSV: /sort/growth.csv."""
        return self.respond({"points": growth_points()})


class StabilityView(SortingView):
    serializer_class = responses.SortStabilitySerializer

    @documented(
        "See which algorithms keep equal ranks in order", *examples.STABILITY
    )
    @takes(requests.CardsToSortSerializer)
    def post(self, request: Request, asked: Input) -> Response:
        """Every algorithm sorts the cards by rank alone."""
        return self.respond({"runs": runs_by_rank(asked["cards"])})


class QuizView(SortingView):
    serializer_class = responses.SortQuestionsSerializer

    @documented("Get questions on the next move", *examples.QUESTIONS)
    @takes(requests.SortQuizSerializer)
    def post(self, request: Request, asked: Input) -> Response:
        """One at each decision of the sort, with its answer."""
        run = run_sort(asked.pop("algorithm"), steps=True, **asked)
        return self.respond({"questions": quiz_questions(run)})


class WorksheetView(SortingView):
    serializer_class = responses.SortPassesSerializer

    @documented("Get a worksheet's answer key", *examples.WORKSHEET)
    @takes(requests.SortWorksheetSerializer)
    def post(self, request: Request, asked: Input) -> Response:
        """The row after each pass, and the work of that pass."""
        run = run_sort(asked.pop("algorithm"), steps=True, **asked)
        return self.respond({"passes": passes(run)})
