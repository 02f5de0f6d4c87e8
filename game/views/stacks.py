"""Looking at, adding, editing and deleting stacks."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from cardsite.admission import heavy_work
from cardsite.api.downloads import bytes_download, csv_download
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players.rate_limits import UPLOADS
from cardsite.players.sessions import current_player, player_or_guest
from cardsite.tables import read_bytes
from game.models.stacks import NAME_LENGTH, Stack
from game.rules.stacks.passage import QUARTER
from game.rules.stacks.reader import ParsedStack, read_stack, read_stack_file
from game.services import anki, pegs, stacks
from game.views.rounds.forms import RecitalForm
from game.views.rounds.lobby import start_from


def sheet_field() -> forms.CharField:
    return forms.CharField(
        max_length=100,
        required=False,
        help_text="Optional. Its name, if the workbook has several.",
    )


class StackForm(forms.Form):
    name = forms.CharField(
        max_length=NAME_LENGTH,
        required=False,
        help_text="Optional. A title above the cards will do.",
    )
    text = forms.CharField(
        label="Cards, top first",
        required=False,
        strip=False,
        widget=forms.Textarea(
            {"rows": 10, "data-cards": True, "spellcheck": "false"}
        ),
        help_text="Paste a list or a table, numbered or not, or tap the "
        "cards in. Part of a stack is fine.",
    )
    file = forms.FileField(
        label="Or upload a file",
        required=False,
        help_text="Text, CSV, JSON, a workbook, or Anki’s notes as plain "
        "text. Columns such as Word, or Person, Action and Object, are kept "
        "as pegs.",
    )
    sheet = sheet_field()


def stack_for(request: HttpRequest, key: str) -> Stack:
    return stacks.find_stack(current_player(request), key)


@require_safe
def stack_list(request: HttpRequest) -> HttpResponse:
    context = {
        "own": stacks.own_stacks(current_player(request)),
        "published": stacks.published_stacks(),
    }
    return render(request, "game/guess/stacks.html", context)


@shows_and_takes_form
def stack_detail(request: HttpRequest, key: str) -> HttpResponse:
    stack, recital = stack_for(request, key), RecitalForm(request.POST or None)
    if started := start_from(request, recital):
        return started
    # Reloading a refused form on Back would send it again.
    is_fresh = not (stack.published or recital.is_bound)
    context = {"stack": stack, "recital": recital, "is_fresh": is_fresh}
    return render(request, "game/guess/stack.html", context)


@shows_and_takes_form
def add_stack(request: HttpRequest) -> HttpResponse:
    initial = {}
    if key := request.GET.get("copy"):
        original = stack_for(request, key)
        initial = {"name": f"My {original.name}", "text": _as_text(original)}
    return _stack_form(request, None, initial)


@shows_and_takes_form
def edit_stack(request: HttpRequest, key: str) -> HttpResponse:
    stacks.check_editable(key)
    stack = stack_for(request, key)
    return _stack_form(
        request, stack, {"name": stack.name, "text": _as_text(stack)}
    )


@require_POST
def delete_stack(request: HttpRequest, key: str) -> HttpResponse:
    stacks.check_editable(key)
    stack = stack_for(request, key)
    stacks.delete_stack(stack.player, key)
    messages.success(request, f"{stack.name} is deleted.")
    return redirect("guess:stacks")


@require_safe
def export_stack(request: HttpRequest, key: str) -> HttpResponseBase:
    player, stack = current_player(request), stack_for(request, key)
    return csv_download(*pegs.stack_csv(player, stack))


@require_safe
def export_to_anki(request: HttpRequest, key: str) -> HttpResponseBase:
    player, stack = current_player(request), stack_for(request, key)
    return bytes_download(*anki.export(player, stack))


def _as_text(stack: Stack) -> str:
    """The codes, thirteen to a line, so that a position can be found."""
    codes = stack.codes.split()
    rows = (codes[at : at + QUARTER] for at in range(0, len(codes), QUARTER))
    return "\n".join(map(" ".join, rows))


def _stack_form(
    request: HttpRequest, stack: Stack | None, initial: dict[str, str]
) -> HttpResponse:
    form = StackForm(
        request.POST or None, request.FILES or None, initial=initial
    )
    if form.is_valid():
        with refusals_on(form, "file" if request.FILES else "text"):
            return redirect("guess:stack", _save(request, form, stack).key)
    context = {"form": form, "stack": stack}
    return render(request, "game/guess/stack_form.html", context)


def _save(request: HttpRequest, form: StackForm, stack: Stack | None) -> Stack:
    parsed, name = _read(request, form), form.cleaned_data["name"]
    player = player_or_guest(request)
    if stack:
        saved = stacks.edit_stack(player, stack.key, name, parsed)
    elif key := request.GET.get("copy"):
        saved = pegs.copy_stack(player, stack_for(request, key), name, parsed)
    else:
        saved = stacks.create_stack(player, name, parsed)
    for note in parsed.notes:
        messages.warning(request, note)
    return saved


def _read(request: HttpRequest, form: StackForm) -> ParsedStack:
    if file := form.cleaned_data["file"]:
        UPLOADS.enforce(request)
        with heavy_work():
            return read_stack_file(
                read_bytes(file), form.cleaned_data["sheet"]
            )
    return read_stack(form.cleaned_data["text"])
