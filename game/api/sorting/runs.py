"""Routes that sort the cards they are sent."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.schema import example
from cardsite.api.views import PublicView
from game.api.sorting import TAGS, answers, examples, requests
from game.rules.sorting import Run, run_sort
from game.rules.sorting.passes import passes
from game.rules.sorting.quiz import quiz_questions
from game.rules.sorting.race import race
from game.rules.sorting.stability import runs_by_rank


class Sort(PublicView):
    @extend_schema(
        tags=TAGS,
        summary="Sort cards, and count the work",
        request=requests.SortSerializer,
        responses=answers.SortRunSerializer,
        examples=example(*examples.SORT),
    )
    def post(self, request: Request) -> Response:
        """Lowest first. Applying each step's `moves` gives the same order."""
        asked = self.read(requests.SortSerializer)
        run = run_sort(asked.pop("algorithm"), **asked)
        return self.answer(answers.SortRunSerializer, run)


class Race(PublicView):
    @extend_schema(
        tags=TAGS,
        summary="Race algorithms on the same cards",
        request=requests.SortRaceSerializer,
        responses=answers.SortLanesSerializer,
        examples=example(*examples.RACE),
    )
    def post(self, request: Request) -> Response:
        """A comparison, a swap and a write take one tick each."""
        asked = self.read(requests.SortRaceSerializer)
        lanes = race(asked.pop("algorithms"), **asked)
        return self.answer(answers.SortLanesSerializer, {"lanes": lanes})


class Stability(PublicView):
    @extend_schema(
        tags=TAGS,
        summary="See which algorithms keep equal ranks in order",
        request=requests.CardsToSortSerializer,
        responses=answers.SortStabilitySerializer,
        examples=example(*examples.STABILITY),
    )
    def post(self, request: Request) -> Response:
        """Every algorithm sorts the cards by rank alone."""
        cards = self.read(requests.CardsToSortSerializer)["cards"]
        runs = runs_by_rank(cards)
        return self.answer(answers.SortStabilitySerializer, {"runs": runs})


class Lesson(PublicView):
    def run(self, serializer: type[requests.SortQuizSerializer]) -> Run:
        asked = self.read(serializer)
        return run_sort(asked.pop("algorithm"), steps=True, **asked)


class Questions(Lesson):
    @extend_schema(
        tags=TAGS,
        summary="Get questions on the next move",
        request=requests.SortQuizSerializer,
        responses=answers.SortQuestionsSerializer,
        examples=example(*examples.QUESTIONS),
    )
    def post(self, request: Request) -> Response:
        """One at each decision of the sort, with its answer."""
        asked = {
            "questions": quiz_questions(self.run(requests.SortQuizSerializer))
        }
        return self.answer(answers.SortQuestionsSerializer, asked)


class Worksheet(Lesson):
    @extend_schema(
        tags=TAGS,
        summary="Get a worksheet's answer key",
        request=requests.SortWorksheetSerializer,
        responses=answers.SortPassesSerializer,
        examples=example(*examples.WORKSHEET),
    )
    def post(self, request: Request) -> Response:
        """The row after each pass, and the work of that pass."""
        key = {"passes": passes(self.run(requests.SortWorksheetSerializer))}
        return self.answer(answers.SortPassesSerializer, key)
