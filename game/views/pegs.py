"""The grid in which a stack's pegs are edited, and their import."""

from dataclasses import dataclass
from typing import Any, Self

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.utils.translation import ngettext

from cardsite.admission import heavy_work
from cardsite.cards import Card
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players.rate_limits import UPLOADS
from cardsite.players.sessions import current_player, player_or_guest
from cardsite.tables import read_bytes
from game.models.stacks import Stack
from game.rules.stacks.peg_list import PegList, read_peg_file, read_peg_list
from game.rules.stacks.pegs import PEG_LENGTH, SCENE, Change, Pegs, Subject
from game.services import pegs
from game.views.stacks import sheet_field, stack_for


@dataclass(frozen=True)
class Grid:
    """Which pegs are on show: of cards or positions, as words or scenes."""

    of: str
    style: str

    @classmethod
    def chosen(cls, query: QueryDict, written: Pegs) -> Self:
        usual = cls.showing(written)
        of = query.get("of", usual.of)
        style = query.get("style", usual.style)
        return cls(
            "positions" if of == "positions" else "cards",
            "scenes" if style == "scenes" else "words",
        )

    @classmethod
    def showing(cls, written: Pegs) -> Self:
        """A grid in which some of these pegs are in view."""
        of_cards = [
            p for s, p in written.filled.items() if isinstance(s, Card)
        ]
        shown = of_cards or written.filled.values()
        return cls(
            "positions" if written and not of_cards else "cards",
            "scenes" if any(peg.scene for peg in shown) else "words",
        )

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


class PegListForm(forms.Form):
    text = forms.CharField(
        label="Your list",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 5, "spellcheck": "false"}),
        help_text="One card or position a line, in any order: “17 tack”, "
        "“4C sailor” or “QH Alice, paints, roses”.",
    )
    file = forms.FileField(
        label="Or upload a file",
        required=False,
        help_text="Text, CSV, a workbook, or Anki’s notes as plain text.",
    )
    sheet = sheet_field()


@shows_and_takes_form
def peg_grid(request: HttpRequest, key: str) -> HttpResponse:
    stack = stack_for(request, key)
    written = pegs.pegs_for(current_player(request), stack)
    grid = Grid.chosen(request.GET, written)
    is_import = "import" in request.POST
    sent = None if is_import else request.POST or None
    form, list_form = PegsForm(sent, stack, grid, written), PegListForm()
    if is_import:
        list_form = PegListForm(request.POST, request.FILES)
    if list_form.is_valid():
        with refusals_on(list_form, "file" if request.FILES else "text"):
            return _import(request, key, _read(request, list_form))
    if form.is_valid():
        with refusals_on(form):
            return _save(request, key, form.changes)
    context = {"stack": stack, "grid": grid, "form": form, "written": written}
    context |= {"list_form": list_form} | _other_stacks(request, stack)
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


def _read(request: HttpRequest, form: PegListForm) -> PegList:
    if file := form.cleaned_data["file"]:
        UPLOADS.enforce(request)
        with heavy_work():
            sheet = form.cleaned_data["sheet"]
            return read_peg_file(read_bytes(file), sheet)
    return read_peg_list(form.cleaned_data["text"])


def _import(request: HttpRequest, key: str, found: PegList) -> HttpResponse:
    """Saves the list's pegs, and opens the grid that shows them."""
    pegs.change_pegs(player_or_guest(request), key, found.pegs.as_changes())
    count = len(found.pegs.filled)
    said = ngettext("%d peg is imported.", "%d pegs are imported.", count)
    messages.success(request, said % count)
    for note in found.notes:
        messages.warning(request, note)
    return redirect(
        f"{request.path}?{urlencode(vars(Grid.showing(found.pegs)))}"
    )


def _other_stacks(request: HttpRequest, stack: Stack) -> dict[str, Any]:
    player = current_player(request)
    sources = pegs.pegged_stacks(player).exclude(pk=stack.pk).defer("pegs")
    return {"lender": pegs.lender_to(player, stack), "sources": sources}
