"""The pages that play a prediction or a set drill."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cardsite.pages.forms import CardsInput, refusals_on, shows_and_takes_form
from cardsite.players.sessions import current_player
from cardsite.refusals import Conflict
from game.models.quizzes import Prediction, Quiz, SetDrill
from game.models.rounds import RESPONSE_LENGTH
from game.rules.asked import AskedMove
from game.services import quizzes
from game.views.sorting.traces import sort_so_far

POSITION_BOX = {
    "inputmode": "numeric",
    "autocomplete": "off",
    "autofocus": True,
    "data-focus": True,
}


class AnswerForm(forms.Form):
    answer = forms.CharField(
        label="Or type it",
        max_length=RESPONSE_LENGTH,
        required=False,
        widget=CardsInput({"placeholder": "QH, or queen of hearts"}),
    )
    position = forms.IntegerField()
    give_up = forms.BooleanField(required=False)

    def clean(self) -> None:
        """Only the button gives up, so that a stray Enter costs nothing."""
        if self.cleaned_data.pop("give_up"):
            self.cleaned_data["answer"] = ""
        elif self.cleaned_data.get("answer") == "":
            self.add_error("answer", "Give an answer.")

    def ask_for_a_position(self) -> None:
        self["answer"].label = "Position"
        self.fields["answer"].widget = forms.TextInput(POSITION_BOX)


@shows_and_takes_form
def play_prediction(request: HttpRequest, prediction_id: UUID) -> HttpResponse:
    quiz = quizzes.find_quiz(
        Prediction, current_player(request), prediction_id
    )
    form = AnswerForm(request.POST or None)
    if _take_answer(quiz, form):
        return redirect(f"{request.path}?marked")
    is_marking = quiz.finished or (quiz.answered and "marked" in request.GET)
    asked = quiz.answers[-1] if is_marking else quiz.open_question
    context = {"quiz": quiz, "form": form, **_on_the_table(quiz, asked)}
    return render(request, "game/sorting/prediction.html", context)


@shows_and_takes_form
def play_set_drill(request: HttpRequest, drill_id: UUID) -> HttpResponse:
    quiz = quizzes.find_quiz(SetDrill, current_player(request), drill_id)
    form, asked = AnswerForm(request.POST or None), quiz.open_question
    if _take_answer(quiz, form):
        return redirect(request.path)
    if asked and asked.question.wants_position:
        form.ask_for_a_position()
    last = quiz.answers[-1] if quiz.answered else None
    context = {"quiz": quiz, "form": form, "asked": asked, "last": last}
    return render(request, "game/guess/set_drill.html", context)


def _take_answer(quiz: Quiz, form: AnswerForm) -> bool:
    """A repeat names an old position, and shows what the first one did."""
    if form.is_valid():
        with refusals_on(form, "answer"), suppress(Conflict):
            quizzes.answer_quiz(quiz, **form.cleaned_data)
    return form.is_bound and not form.errors


def _on_the_table(quiz: Prediction, asked: AskedMove) -> dict[str, Any]:
    """The question, and the steps that lead to it from what was last seen."""
    same_sort = [
        before.stored["until"]
        for before in quiz.answers[: asked.position - 1]
        if before.stored["algorithm"] == asked.stored["algorithm"]
    ]
    start = (
        asked.stored["after"] if asked.is_answered else max([0, *same_sort])
    )
    return sort_so_far(asked, start)
