"""Routes that describe the algorithms, and deal cards for them."""

from random import SystemRandom

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.schema import example
from cardsite.api.views import PublicView
from game.api.sorting import TAGS, answers, examples, requests
from game.rules.sorting import ALGORITHMS
from game.rules.sorting.deals import deal_to_sort, run_cases
from game.rules.sorting.growth import growth


class Algorithms(PublicView):
    @extend_schema(
        tags=TAGS,
        summary="List the algorithms",
        responses=answers.SortAlgorithmsSerializer,
        examples=example(answer=examples.ALGORITHMS),
    )
    def get(self, request: Request) -> Response:
        """Each with the pseudocode that a step's `line` points into."""
        listed = {"algorithms": ALGORITHMS.values()}
        return self.answer(answers.SortAlgorithmsSerializer, listed)


class Cases(PublicView):
    @extend_schema(
        tags=TAGS,
        summary="Get an algorithm's best and worst decks",
        parameters=[requests.SortCasesQuerySerializer],
        responses=answers.SortCasesSerializer,
        examples=example(answer=examples.CASES),
    )
    def get(self, request: Request) -> Response:
        """A case that is not known is null, and its note says so."""
        asked = self.read(requests.SortCasesQuerySerializer)
        cases = run_cases(ALGORITHMS[asked["algorithm"]], asked["size"])
        return self.answer(answers.SortCasesSerializer, cases)


class Deal(PublicView):
    @extend_schema(
        tags=TAGS,
        summary="Deal cards to sort",
        parameters=[requests.SortDealQuerySerializer],
        responses=answers.SortDealSerializer,
        examples=example(answer={"cards": ["9D", "2S", "KH"]}),
    )
    def get(self, request: Request) -> Response:
        """New cards each time. A case not known: 400 `no_known_case`."""
        asked = self.read(requests.SortDealQuerySerializer)
        cards = deal_to_sort(
            asked["deal"],
            asked["size"],
            ALGORITHMS[asked["algorithm"]],
            SystemRandom(),
        )
        return self.answer(answers.SortDealSerializer, {"cards": cards})


class Growth(PublicView):
    @extend_schema(
        tags=TAGS,
        summary="Get measured counts by deck size",
        responses=answers.SortGrowthSerializer,
        examples=example(answer=examples.GROWTH),
    )
    def get(self, request: Request) -> Response:
        """Every algorithm, from 2 to 52 cards. As CSV: /sort/growth.csv."""
        points = [point for name in ALGORITHMS for point in growth(name)]
        return self.answer(answers.SortGrowthSerializer, {"points": points})
