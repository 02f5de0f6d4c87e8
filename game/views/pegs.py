"""The grid in which a stack's pegs are edited."""

from dataclasses import dataclass
from typing import Any, Self

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from cardsite.cards import Card
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players.sessions import current_player, player_or_guest
from game.models.stacks import Stack
from game.rules.stacks.pegs import PEG_LENGTH, SCENE, Change, Pegs, Subject
from game.services import pegs
from game.views.stacks import stack_for


@dataclass(frozen=True)
class Grid:
    """Which pegs are on show: of cards or positions, as words or scenes."""

    of: str
    style: str

    @classmethod
    def chosen(cls, query: QueryDict, written: Pegs) -> Self:
        has_scenes = any(peg.scene for peg in written.filled.values())
        style = query.get("style", "scenes" if has_scenes else "words")
        of = "positions" if query.get("of") == "positions" else "cards"
        return cls(of, "scenes" if style == "scenes" else "words")

    @property
    def parts(self) -> tuple[str, ...]:
        return SCENE if self.style == "scenes" else ("word",)

    def subject(self, position: int, card: Card) -> Subject:
        return card if self.of == "cards" else position


class PegsForm(forms.Form):
    """A field for each cell, named as in `4C.person` or `17.word`."""

    def __init__(
        self, data: QueryDict | None, stack: Stack, grid: Grid, written: Pegs
    ) -> None:
        super().__init__(data, auto_id="%s")
        self.cells: dict[str, tuple[Subject, str]] = {}
        self.rows: list[tuple[int, Card, list[forms.BoundField]]] = []
        for position, card in enumerate(stack.cards, start=1):
            subject = grid.subject(position, card)
            row = [self._add(subject, part, written) for part in grid.parts]
            self.rows.append((position, card, row))

    @property
    def changes(self) -> list[Change]:
        sent = (name for name in self.changed_data if name in self.data)
        return [(*self.cells[name], self.cleaned_data[name]) for name in sent]

    def _add(
        self, subject: Subject, part: str, written: Pegs
    ) -> forms.BoundField:
        name = f"{getattr(subject, 'code', subject)}.{part}"
        self.cells[name] = subject, part
        self.fields[name] = forms.CharField(
            label=part.title(),
            max_length=PEG_LENGTH,
            required=False,
            initial=getattr(written.of(subject), part),
        )
        return self[name]


@shows_and_takes_form
def peg_grid(request: HttpRequest, key: str) -> HttpResponse:
    stack = stack_for(request, key)
    written = pegs.pegs_for(current_player(request), stack)
    grid = Grid.chosen(request.GET, written)
    form = PegsForm(request.POST or None, stack, grid, written)
    if form.is_valid():
        with refusals_on(form):
            return _save(request, key, form.changes)
    context = {"stack": stack, "grid": grid, "form": form, "written": written}
    context |= _other_stacks(request, stack)
    return render(request, "game/guess/pegs.html", context)


def _save(
    request: HttpRequest, key: str, changes: list[Change]
) -> HttpResponse:
    """A visitor's first, empty form makes them a guest, who can save."""
    player, source = player_or_guest(request), request.POST.get("copy_from")
    pegs.change_pegs(player, key, changes, source or "")
    if source:
        messages.success(request, "The pegs are copied.")
    elif changes:
        messages.success(request, "Your pegs are saved.")
    return redirect(request.get_full_path())


def _other_stacks(request: HttpRequest, stack: Stack) -> dict[str, Any]:
    player = current_player(request)
    sources = pegs.pegged_stacks(player).exclude(pk=stack.pk).defer("pegs")
    return {"lender": pegs.lender_to(player, stack), "sources": sources}
