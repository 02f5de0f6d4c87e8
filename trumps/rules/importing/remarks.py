"""In words, whatever an import guessed, changed or left out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from cardsite.refusals import quoted
from trumps.rules.importing.columns import Kind, Reading, capitalized
from trumps.rules.importing.decimals import both_readings
from trumps.rules.importing.grid import Cell
from trumps.rules.importing.preview import Preview
from trumps.rules.packs.pack import MAX_NAME_LENGTH, MAX_STATS

MAX_OF_A_KIND = 20


def warnings_for(preview: Preview) -> list[str]:
    doubts = map(describe_doubt, preview.doubts)
    return [*remarks_on(preview), *_first_few(doubts, "cells")]


def remarks_on(preview: Preview) -> list[str]:
    """The warnings other than doubtful cells, which a page asks about."""
    return [
        *_on_layout(preview),
        *_on_columns(preview),
        *_on_numbers(preview),
        *_first_few(_on_overflow(preview), "rows"),
        *_first_few(_on_entries(preview), "cards"),
        *_first_few(_on_twins(preview), "names"),
    ]


def describe_doubt(reading: Reading) -> str:
    return f"Cell {reading.cell} {reading.doubt}, so it counts as missing."


def _first_few(remarks: Iterable[str], things: str) -> list[str]:
    found = list(remarks)
    if (more := len(found) - MAX_OF_A_KIND) > 1:
        return [*found[:MAX_OF_A_KIND], f"Likewise {more:,} more {things}."]
    return found


def _on_layout(preview: Preview) -> Iterator[str]:
    layout, choices = preview.layout, preview.choices
    if preview.table.sheet:
        yield f"Only the sheet {quoted(preview.table.sheet)} was read."
    if layout.transposed and choices.transpose is None:
        yield "Each column was read as a card, and each row as a stat."
    if layout.header_row == 0 and choices.header_row is None:
        yield "No header row was found, so the stats are named by place."


def _on_columns(preview: Preview) -> Iterator[str]:
    if preview.choices.stats is not None:
        return
    usable, others = preview.selection.usable, preview.selection.others
    if len(usable) > MAX_STATS:
        rest = _listed([quoted(c.name) for c in usable[MAX_STATS:]])
        yield (
            f"{len(usable)} columns could be stats, and a card holds "
            f"{MAX_STATS}. The first {MAX_STATS} were taken, but not {rest}."
        )
    if unused := [c for c in others if c.kind is not Kind.NUMBERS]:
        named = [f"{quoted(c.name)} ({c.kind})" for c in unused]
        yield f"Not used as stats: {_listed(named)}."


def _listed(names: list[str]) -> str:
    more = len(names) - MAX_OF_A_KIND
    shown = ", ".join(names[:MAX_OF_A_KIND])
    return f"{shown} and {more} more" if more > 0 else shown


def _on_numbers(preview: Preview) -> Iterator[str]:
    if preview.unsettled and not preview.question:
        yield (
            f"{both_readings(preview.unsettled)} As commas separate the "
            "cells, it was taken to be a point."
        )
    for column, readings in preview.readings.items():
        for note, cells in _cells_by_note(readings).items():
            more = (
                f" and {len(cells) - 1:,} more were" if cells[1:] else " was"
            )
            yield f"In {quoted(column.name)}, {cells[0]}{more} read {note}."


def _cells_by_note(readings: list[Reading]) -> dict[str, list[Cell]]:
    cells = defaultdict(list)
    for reading in readings:
        if reading.note:
            cells[reading.note].append(reading.cell)
    return cells


def _on_overflow(preview: Preview) -> Iterator[str]:
    """A separator inside a name or a number shifts the cells after it."""
    titled = [x for x, column in enumerate(preview.columns) if column.title]
    if titled and preview.columns[titled[-1] + 1 :]:
        for cell in preview.columns[titled[-1] + 1].filled:
            yield (
                f"Cell {cell} lies beyond the last header. Check that the "
                "values before it have not slipped."
            )


def _on_entries(preview: Preview) -> Iterator[str]:
    for entry in preview.entries:
        name = entry.name.text
        place = capitalized(preview.layout.place_of_line(entry.name))
        which = f"{place} ({quoted(name)})" if name else place
        if entry.fault:
            yield f"{which} {entry.fault}, so it was left out."
        elif len(name) > MAX_NAME_LENGTH:
            yield f"{which} had its name cut to {MAX_NAME_LENGTH} characters."


def _on_twins(preview: Preview) -> Iterator[str]:
    names = Counter(e.name.text for e in preview.entries if not e.fault)
    for name, count in names.items():
        if count > 1:
            yield f"{count} cards are named {quoted(name)}."
