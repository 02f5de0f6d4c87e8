"""The workbench, where a stack is shuffled. Its state is in its address."""

from itertools import groupby
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode

from cardsite.cards import Card, format_cards
from cardsite.pages.forms import CardField, refusals_on, shows_and_takes_form
from cardsite.players.sessions import player_or_guest
from game.models.stacks import NAME_LENGTH, Stack
from game.rules.stacks import shuffles
from game.rules.stacks.reader import ParsedStack
from game.rules.stacks.shuffles import Move, Step
from game.services import pegs
from game.views.stacks import stack_for

IN_ADDRESS = ["times", "count", "card", "position"]


class MoveForm(forms.Form):
    """The numbers beside the buttons. A move checks only the one it uses."""

    times = forms.IntegerField(min_value=1, max_value=shuffles.MOST_STEPS)
    count = forms.IntegerField(label="Cards", min_value=1, max_value=52)

    def steps_for(self, move: Move) -> list[Step]:
        """No step if the move's number is wrong."""
        if move is Move.REVERSE:
            return [Step(move)]
        if move in (Move.CUT, Move.DEAL):
            return [Step(move, n)] if (n := self._number("count")) else []
        return [Step(move)] * self._number("times")

    def _number(self, name: str) -> int:
        return 0 if self[name].errors else int(self.cleaned_data[name])


class GoalForm(forms.Form):
    card = CardField(required=False)
    position = forms.IntegerField(
        label="To position", min_value=1, max_value=52, required=False
    )

    def faros_in(self, deck: list[Card]) -> list[Step] | None:
        """Nothing until both a card and a position are given."""
        if self.is_valid() and all(self.cleaned_data.values()):
            with refusals_on(self):
                return shuffles.shortest_faros(deck, **self.cleaned_data)
        return None


class SaveForm(forms.Form):
    name = forms.CharField(max_length=NAME_LENGTH)


@shows_and_takes_form
def workbench(request: HttpRequest, key: str) -> HttpResponse:
    bench = Workbench(request, stack_for(request, key))
    if bench.save_form.is_valid():
        with refusals_on(bench.save_form, "name"):
            return redirect("guess:stack", bench.save().key)
    if (steps := bench.steps_after(request.GET.get("do"))) is not None:
        return redirect(bench.address(steps))
    return render(request, "game/guess/workbench.html", bench.context())


class Workbench:
    """A stack, the steps in the address, and the forms that act on them."""

    def __init__(self, request: HttpRequest, stack: Stack) -> None:
        self.request, self.stack = request, stack
        self.steps = shuffles.parse_steps(request.GET.get("steps", ""))
        self.orders = shuffles.orders(stack.cards, self.steps)
        self.deck = self.orders[-1]
        usual = {"times": 1, "count": max(stack.size // 2, 1)}
        self.move_form = MoveForm({**usual, **request.GET.dict()})
        self.goal_form = GoalForm(request.GET)
        self.faros = self.goal_form.faros_in(self.deck)
        name = f"{stack.name}, shuffled"[:NAME_LENGTH]
        self.save_form = SaveForm(request.POST or None, initial={"name": name})

    def steps_after(self, button: str | None) -> list[Step] | None:
        """The steps once a button has acted; nothing if it could not."""
        match button:
            case "undo":
                return self.steps[:-1]
            case "restart":
                return []
            case "faros" if self.faros:
                return self._extended(self.faros, None)
            case str() if button in list(Move):
                more = self.move_form.steps_for(Move(button))
                field = "count" if more and more[0].count else None
                return self._extended(more, field) if more else None
        return None

    def address(self, steps: list[Step]) -> str:
        kept = {name: self.request.GET.get(name) for name in IN_ADDRESS}
        query = {"steps": shuffles.format_steps(steps), **kept}
        given = {name: value for name, value in query.items() if value}
        return f"{self.request.path}?{urlencode(given)}"

    def save(self) -> Stack:
        player = player_or_guest(self.request)
        name = self.save_form.cleaned_data["name"]
        parsed = ParsedStack(self.deck, [])
        return pegs.copy_stack(player, self.stack, name, parsed)

    def context(self) -> dict[str, Any]:
        size = len(self.deck)
        return vars(self) | {
            "written": shuffles.format_steps(self.steps),
            "runs": [(s, len([*run])) for s, run in groupby(self.steps)],
            "frames": [format_cards(order) for order in self.orders],
            "repeats": shuffles.repeats_to_restore(size, self.steps),
            "followed": self.goal_form.cleaned_data.get("card"),
        }

    def _extended(
        self, more: list[Step], field: str | None
    ) -> list[Step] | None:
        with refusals_on(self.move_form, field):
            steps = shuffles.within_limit([*self.steps, *more])
            shuffles.shuffled(self.deck, more)  # It refuses too deep a cut.
            return steps
        return None
