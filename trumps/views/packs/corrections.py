"""The preview's form: what was corrected, and the choices to offer again."""

from dataclasses import replace
from itertools import islice
from typing import Any

from django import forms

from cardsite.pages.forms import refusals_on
from cardsite.tables.delimited import SEPARATORS
from cardsite.tables.table import MAX_ROWS, tidy_cell
from trumps.models.packs import PackDraft
from trumps.rules.importing import Choices, Preview
from trumps.rules.importing.columns import Column
from trumps.rules.importing.headers import shortened
from trumps.rules.importing.notations import DATE_ORDERS
from trumps.rules.packs.numbers import NumberStyle
from trumps.rules.packs.pack import MAX_NAME_LENGTH
from trumps.services.packs import imports

MAX_HEADER_CHOICES = 60
HIDDEN_KEYS = ("layout", "read_as")
# For a control that changes which other controls there are.
REDRAWS_ALL = {
    "hx-post": "",
    "hx-trigger": "change consume",
    "hx-select": "#preview",
    "hx-select-oob": "unset",
    "hx-target": "#preview",
}


def choice(label: str, options: dict[str, str], **attrs: str) -> forms.Field:
    return forms.ChoiceField(
        label=label,
        required=False,
        choices=list(options.items()),
        widget=forms.Select(attrs),
    )


class CorrectionsForm(forms.Form):
    """A preview's choices. Those for columns, cells and rows vary with the
    table, so they are keys such as "label:column B", "cell:C7" and
    "drop:row 9", and not fields.
    """

    name = forms.CharField(label="Pack name", max_length=MAX_NAME_LENGTH)
    sheet = forms.CharField(required=False, widget=forms.Select(REDRAWS_ALL))
    separator = choice(
        "Cells are separated by",
        {name: f"{name.title()}s" for name in SEPARATORS},
        **REDRAWS_ALL,
    )
    header_row = forms.IntegerField(
        label="The table starts at",
        min_value=0,
        max_value=MAX_ROWS,
        widget=forms.Select(REDRAWS_ALL),
    )
    name_column = forms.CharField(
        label="Card names are in",
        required=False,
        widget=forms.Select(REDRAWS_ALL),
    )
    note_column = forms.CharField(
        label="A line of text is in", required=False, widget=forms.Select
    )
    transpose = forms.BooleanField(
        label="Each column is a card",
        required=False,
        widget=forms.CheckboxInput(REDRAWS_ALL),
    )
    decimal = choice(
        "Decimal mark",
        {"": "Work it out", ".": "Point: 1,234.5", ",": "Comma: 1.234,5"},
    )
    date_order = choice(
        "Order of dates",
        {
            "": "Work it out",
            "day": "Day first: 31/12/1999",
            "month": "Month first: 12/31/1999",
        },
    )
    number_style = choice(
        "Cards show numbers as",
        {"": "The sheet does"} | {style: style for style in NumberStyle},
    )

    def __init__(self, data: Any, draft: PackDraft) -> None:
        super().__init__(data and data.copy(), initial={"name": draft.name})
        self._sent, self._draft = data or {}, draft

    def read(self) -> None:
        """Make the preview. A new sheet or separator is kept in the draft."""
        self.is_valid()
        if self.is_bound:
            self._read_again()
        self.preview = Preview(self._draft.table, self._choices())
        self._show_guesses()
        self._offer_choices()

    @property
    def source_key(self) -> str:
        """How the file was read, which the page sends back as `read_as`."""
        return self._draft.sheet or imports.separator_name(self._draft)

    @property
    def layout_key(self) -> str:
        layout = self.preview.layout
        return _layout_key(layout.header_row, layout.transposed)

    @property
    def asked(self) -> str | None:
        """The field that must be answered before the pack can be saved."""
        ambiguity = self.preview.ambiguity
        return ambiguity.field if ambiguity else None

    @property
    def sheet_fields(self) -> list[forms.BoundField]:
        """Those that bear on this file, other than the one that is asked."""
        draft, notations = self._draft, DATE_ORDERS.values()
        applies = {
            "name": False,
            "sheet": bool(draft.sheets),
            "separator": bool(draft.separator and draft.source),
            "date_order": any(
                column.notation in notations for column in self.preview.columns
            ),
            self.asked: False,
        }
        return [field for field in self if applies.get(field.name, True)]

    @property
    def entries(self) -> dict[str, str]:
        """What was sent, less what every form of the site sends."""
        return {
            tidy_cell(key): tidy_cell(value)
            for key, value in self._sent.items()
            if key in self.fields or key in HIDDEN_KEYS or ":" in key
        }

    def _read_again(self) -> None:
        sent = self.cleaned_data
        with refusals_on(self, "sheet" if self._draft.sheets else "separator"):
            imports.reread_draft(
                self._draft, sent.get("sheet", ""), sent.get("separator", "")
            )

    def _choices(self) -> Choices:
        sent = self.cleaned_data if self.is_bound else {}
        style = sent.get("number_style")
        choices = Choices(
            decimal=sent.get("decimal", ""),
            date_order=sent.get("date_order", ""),
            number_style=NumberStyle(style) if style else None,
            can_ask=True,
        )
        # Another sheet has another layout, which is guessed afresh.
        is_same = self.data.get("read_as", self.source_key) == self.source_key
        return self._with_layout(choices) if sent and is_same else choices

    def _with_layout(self, choices: Choices) -> Choices:
        choices = replace(
            choices,
            transpose=self.cleaned_data["transpose"],
            header_row=self.cleaned_data.get("header_row"),
            cells={k: v for k, v in self._sent_under("cell:").items() if v},
        )
        # Another layout has other columns, which are guessed afresh.
        key = _layout_key(choices.header_row, choices.transpose)
        is_same = key == self.data.get("layout")
        return self._with_columns(choices) if is_same else choices

    def _with_columns(self, choices: Choices) -> Choices:
        noted = self.cleaned_data.get("note_column")
        return replace(
            choices,
            name_column=self.cleaned_data.get("name_column", ""),
            note_column=noted if "note_column" in self.data else None,
            stats=list(self._sent_under("stat:")),
            lower_wins=list(self._sent_under("lower:")),
            labels=self._sent_under("label:"),
            units=self._sent_under("unit:"),
            drop=list(self._sent_under("drop:")),
            keep=list(self._sent_under("keep:")),
        )

    def _sent_under(self, prefix: str) -> dict[str, str]:
        return {
            key.removeprefix(prefix): tidy_cell(self.data[key])
            for key in self.data
            if key.startswith(prefix)
        }

    def _show_guesses(self) -> None:
        layout, chosen = self.preview.layout, self.preview.selection
        shown: Any = self.data if self.is_bound else self.initial
        shown["sheet"] = self._draft.sheet
        shown["separator"] = imports.separator_name(self._draft)
        shown["header_row"] = layout.header_row
        shown["transpose"] = layout.transposed
        shown["name_column"] = chosen.name_column.place
        shown["note_column"] = chosen.note_column and chosen.note_column.place

    def _offer_choices(self) -> None:
        columns = [(c.place, _described(c)) for c in self.preview.columns]
        offered: dict[str, Any] = {
            "sheet": [(name, name) for name in self._draft.sheets],
            "header_row": _row_choices(self.preview),
            "name_column": columns,
            "note_column": [("", "No column"), *columns],
        }
        for name, options in offered.items():
            self.fields[name].widget.choices = options


def _layout_key(header_row: int | None, transposed: bool | None) -> str:
    return f"{header_row} {transposed}"


def _described(column: Column) -> str:
    example = column.title or ", ".join(c.text for c in column.filled[:3])
    return f"{column.place_label}: {shortened(example, 30)}"


def _row_choices(preview: Preview) -> list[tuple[int, str]]:
    filled = (
        (n, f"Row {n}: {shortened(', '.join(filter(None, row)), 30)}")
        for n, row in enumerate(preview.table.rows, 1)
        if row
    )
    return [*islice(filled, MAX_HEADER_CHOICES), (0, "It has no header row")]
