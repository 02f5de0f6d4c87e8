"""A teacher and pupils who play a live quiz through the API."""

from cardsite.classes.models.live import LiveQuiz
from tests.classes.work.lesson import SETTINGS, Lesson


class LiveLesson(Lesson):
    def go_live(self, activity="predict", **details):
        body = {"activity": activity, "settings": SETTINGS[activity]}
        response = self.api.post(f"{self.url}/live", body | details)
        assert response.status_code == 201, response.text
        self.route = f"live/{response.json()['id']}"
        return LiveQuiz.objects.get(pk=response.json()["id"])

    @property
    def quiz(self):
        return self.school_class.live_quizzes.latest("created")

    def do(self, action, **body):
        return self.api.post(f"/api/v1/{self.route}/{action}", body)

    def advance(self):
        response = self.do("advance", step=self.quiz.step)
        assert response.status_code == 200, response.text
        return response.json()

    def choice(self, right):
        question = self.quiz.question
        keys = dict(question["choices"])
        return next(k for k in keys if (k == question["solution"]) == right)

    def answer(self, pupil, right=True):
        body = {"position": self.quiz.position, "answer": self.choice(right)}
        return pupil.post(f"{self.route}/answers", body)

    def play(self, right=(), wrong=()):
        """Asks a question, has it answered, and reveals it."""
        self.advance()
        for pupil in [*right, *wrong]:
            assert self.answer(pupil, pupil in right).status_code == 201
        return self.advance()

    def scores(self):
        return {
            name: [(one["score"], one["out_of"]) for one in results]
            for name, results in self.results().items()
        }
