"""The preview's form: what was corrected, and the controls to draw again."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from django import forms

from cardsite.tables.table import MAX_COLUMNS, MAX_ROWS, tidy_cell
from trumps.models.packs import PackDraft
from trumps.rules.importing import Choices, Preview
from trumps.rules.importing.columns import Column, Kind
from trumps.rules.importing.headers import shortened
from trumps.rules.importing.wording import DOUBT_TO_CORRECT, describe_doubt
from trumps.rules.packs.pack import MAX_NAME_LENGTH

MAX_CELLS_ASKED = 40
MAX_HEADER_CHOICES = 60
# For a control that changes which other controls there are.
REDRAWS_ALL = {
    "hx-post": "",
    "hx-trigger": "change consume",
    "hx-select": "#preview",
    "hx-select-oob": "unset",
    "hx-target": "#preview",
}


class ColumnRow(NamedTuple):
    column: Column
    is_stat: bool
    label: str
    unit: str
    lower_wins: bool


class CellRow(NamedTuple):
    address: str
    about: str
    doubt: str
    typed: str


class CorrectionsForm(forms.Form):
    """A preview's choices. Those for columns and cells vary with the table,
    so they are not fields, but keys such as "label:column B" and "cell:C7".
    """

    name = forms.CharField(label="Pack name", max_length=MAX_NAME_LENGTH)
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
    transpose = forms.BooleanField(
        label="Each column is a card",
        required=False,
        widget=forms.CheckboxInput(REDRAWS_ALL),
    )
    decimal = forms.ChoiceField(
        label="Decimal mark",
        required=False,
        choices=[
            ("", "Work it out"),
            (".", "Point: 1,234.5"),
            (",", "Comma: 1.234,5"),
        ],
    )

    def __init__(self, data: Any, draft: PackDraft) -> None:
        super().__init__(data and data.copy(), initial={"name": draft.name})
        self._sent = data or {}
        self.is_valid()
        self.preview = Preview(draft.table, self._choices())
        self._show_layout()

    @property
    def layout_key(self) -> str:
        layout = self.preview.layout
        return _layout_key(layout.header_row, layout.transposed)

    @property
    def entries(self) -> dict[str, str]:
        """What was sent, less what every form of the site sends."""
        return {
            tidy_cell(key): tidy_cell(value)
            for key, value in self._sent.items()
            if key in self.fields or key == "layout" or ":" in key
        }

    @cached_property
    def columns(self) -> list[ColumnRow]:
        chosen = self.preview.selection
        return [
            ColumnRow(
                column,
                column in chosen.stat_columns,
                chosen.label(column),
                chosen.unit(column),
                chosen.is_lower(column),
            )
            for column in chosen.others[:MAX_COLUMNS]
        ]

    @property
    def likely_columns(self) -> list[ColumnRow]:
        return [row for row in self.columns if _is_likely(row)]

    @property
    def other_columns(self) -> list[ColumnRow]:
        return [row for row in self.columns if not _is_likely(row)]

    @cached_property
    def cells(self) -> list[CellRow]:
        """The corrected cells, and the first of those still in doubt."""
        limit = MAX_CELLS_ASKED + len(self.preview.choices.cells)
        return list(islice(self._cell_rows(), limit))

    @property
    def cells_not_shown(self) -> int:
        shown = sum(bool(cell.doubt) for cell in self.cells)
        return len(self.preview.doubts) - shown

    def _cell_rows(self) -> Iterator[CellRow]:
        preview, typed = self.preview, self.preview.choices.cells
        for entry in preview.entries:
            pairs = zip(preview.readings, entry.readings, strict=True)
            for column, reading in pairs:
                address = reading.cell.address
                if reading.doubt or address in typed:
                    about = f"{entry.name.text}, {column.name}"
                    why = describe_doubt(reading, DOUBT_TO_CORRECT)
                    yield CellRow(address, about, why, typed.get(address, ""))

    def _choices(self) -> Choices:
        if not self.is_bound:
            return Choices()
        sent = self.cleaned_data
        choices = Choices(
            decimal=sent.get("decimal", ""),
            transpose=sent["transpose"],
            header_row=sent.get("header_row"),
            cells={k: v for k, v in self._sent_under("cell:").items() if v},
        )
        # Another layout has other columns, which are guessed afresh.
        key = _layout_key(choices.header_row, choices.transpose)
        is_same = key == self.data.get("layout")
        return self._with_columns(choices) if is_same else choices

    def _with_columns(self, choices: Choices) -> Choices:
        return replace(
            choices,
            name_column=self.cleaned_data.get("name_column", ""),
            stats=list(self._sent_under("stat:")),
            lower_wins=list(self._sent_under("lower:")),
            labels=self._sent_under("label:"),
            units=self._sent_under("unit:"),
        )

    def _sent_under(self, prefix: str) -> dict[str, str]:
        return {
            key.removeprefix(prefix): tidy_cell(self.data[key])
            for key in self.data
            if key.startswith(prefix)
        }

    def _show_layout(self) -> None:
        preview = self.preview
        shown: Any = self.data if self.is_bound else self.initial
        shown["header_row"] = preview.layout.header_row
        shown["transpose"] = preview.layout.transposed
        shown["name_column"] = preview.selection.name_column.place
        self.fields["header_row"].widget.choices = _row_choices(preview)
        self.fields["name_column"].widget.choices = [
            (column.place, _described(column)) for column in preview.columns
        ]


def _layout_key(header_row: int | None, transposed: bool | None) -> str:
    return f"{header_row} {transposed}"


def _described(column: Column) -> str:
    example = column.title or ", ".join(c.text for c in column.filled[:3])
    return f"{column.place_label}: {shortened(example, 30)}"


def _is_likely(row: ColumnRow) -> bool:
    return row.is_stat or row.column.kind in (Kind.NUMBERS, Kind.ANSWERS)


def _row_choices(preview: Preview) -> list[tuple[int, str]]:
    filled = (
        (n, f"Row {n}: {shortened(', '.join(filter(None, row)), 30)}")
        for n, row in enumerate(preview.table.rows, 1)
        if row
    )
    return [*islice(filled, MAX_HEADER_CHOICES), (0, "It has no header row")]
