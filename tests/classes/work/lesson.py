"""A teacher and pupils who set and do work through the API."""

from django.test import Client

from cardsite.classes.models.work import Attempt
from cardsite.players.sessions import NO_PASSWORD, PASSWORD
from tests.factories.classes import MembershipFactory, SchoolClassFactory

ROUTES = {
    "predict": "sort/predictions",
    "round": "rounds",
    "drill": "drills/set",
    "workout": "poker/workouts",
}
SETTINGS = {
    "predict": {"algorithms": ["insertion", "merge"], "questions": 2},
    "round": {"size": 4},
    "drill": {"stack": "mnemonica", "last": 13, "questions": 4},
    "workout": {"drill": "winner"},
}


def browser_of(player):
    client = Client()
    client.force_login(player, PASSWORD if player.username else NO_PASSWORD)
    return client


class Pupil:
    """A pupil has no playerID, so calls the API as their browser does."""

    def __init__(self, school_class, name):
        self.place = MembershipFactory(school_class=school_class, name=name)
        self.browser = browser_of(self.place.player)

    def get(self, path):
        return self.browser.get(f"/api/v1/{path}")

    def post(self, path, body=None):
        return self.browser.post(
            f"/api/v1/{path}", body or {}, "application/json"
        )

    def start(self, assignment):
        return self.post(f"assignments/{assignment}/attempts")

    def begin(self, assignment):
        response = self.start(assignment)
        assert response.status_code < 300, response.text
        return Attempt.objects.get(pk=response.json()["id"])

    def guess(self, assignment, cards):
        attempt = self.begin(assignment)
        for card in cards.split():
            self.post(f"{route_of(attempt)}/guesses", {"guess": card})
        return attempt

    def answer(self, attempt, right):
        """Answers the open question, rightly or wrongly."""
        route, work = route_of(attempt), attempt.work
        work.refresh_from_db()
        if attempt.round:
            card = work.cards[work.guessed].code
            wrong = "2D" if card == "2C" else "2C"
            body = {"guess": card if right else wrong}
            return self.post(f"{route}/guesses", body)
        if attempt.workout:
            self.post(f"{route}/questions")
            asked = work.open_question
            solution = work.rules.mark(asked.deal, "1").solution
        else:
            solution = work.open_question.solution
        wrong = "" if attempt.drill else "2" if solution == "1" else "1"
        body = {"answer": solution if right else wrong}
        return self.post(f"{route}/answers", body)

    def finish(self, assignment, wrong=()):
        """Makes an attempt, missing the questions at these places."""
        attempt = self.begin(assignment)
        for position in range(1, attempt.out_of + 1):
            response = self.answer(attempt, position not in wrong)
            assert response.status_code == 201, response.text
        return attempt


def route_of(attempt):
    return f"{ROUTES[attempt.assignment.activity]}/{attempt.work.pk}"


class Lesson:
    def __init__(self, teacher, api_for):
        self.teacher, self.api = teacher, api_for(teacher)
        self.browser = browser_of(teacher)
        self.school_class = SchoolClassFactory(teacher=teacher)
        self.url = f"/api/v1/classes/{self.school_class.pk}"
        self.page = f"/classes/{self.school_class.pk}/"
        self.ada, self.bo = self.pupil("Ada"), self.pupil("Bo")

    def pupil(self, name):
        return Pupil(self.school_class, name)

    def ask(self, activity="round", settings=None, **details):
        settings = SETTINGS.get(activity) if settings is None else settings
        body = {"title": "Homework", "activity": activity, **details}
        body["settings"] = settings or {}
        return self.api.post(f"{self.url}/assignments", body)

    def set(self, *arguments, **details):
        response = self.ask(*arguments, **details)
        assert response.status_code == 201, response.text
        return response.json()["id"]

    def change(self, assignment, **changes):
        return self.api.patch(f"/api/v1/assignments/{assignment}", changes)

    def results(self):
        pupils = self.api.get(f"{self.url}/results").json()["pupils"]
        return {pupil["name"]: pupil["results"] for pupil in pupils}

    def misses(self, assignment):
        url = f"/api/v1/assignments/{assignment}/misses"
        return self.api.get(url).json()["misses"]
