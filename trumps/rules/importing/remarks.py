"""In words, whatever an import guessed, changed or left out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from cardsite.refusals import quoted
from trumps.rules.importing import wording
from trumps.rules.importing.columns import Column, Reading
from trumps.rules.importing.decimals import describe_ambiguity
from trumps.rules.importing.preview import Preview, ask_date_order
from trumps.rules.packs.pack import MAX_NAME_LENGTH, MAX_NOTE_LENGTH, MAX_STATS

MAX_OF_A_KIND = 20


def warnings_for(preview: Preview) -> list[str]:
    sentences = wording.DOUBT_AS_WARNING
    doubts = (wording.describe_doubt(r, sentences) for r in preview.doubts)
    first_doubts = _first_few(doubts, "Likewise {:,} more cells.")
    return [*remarks_on(preview), *first_doubts]


def remarks_on(preview: Preview) -> list[str]:
    """The warnings other than doubtful cells, which a page asks about."""
    return [
        *_on_layout(preview),
        *_on_columns(preview),
        *_on_numbers(preview),
        *_on_lines_of_text(preview),
        *_first_few(_on_overflow(preview), "Likewise {:,} more rows."),
        *_first_few(_on_entries(preview), "Likewise {:,} more cards."),
        *_first_few(_on_repeated_names(preview), "Likewise {:,} more names."),
    ]


def _first_few(remarks: Iterable[str], and_the_rest: str) -> list[str]:
    found = list(remarks)
    if (more := len(found) - MAX_OF_A_KIND) > 1:
        return [*found[:MAX_OF_A_KIND], and_the_rest.format(more)]
    return found


def _on_layout(preview: Preview) -> Iterator[str]:
    layout, choices = preview.layout, preview.choices
    yield from preview.table.warnings
    if layout.transposed and choices.transpose is None:
        yield "Each column was read as a card, and each row as a stat."
    elif choices.transpose is None and layout.may_be_turned:
        yield (
            "Each row was read as a card. If its brackets hold units, choose "
            "that each column is a card."
        )
    if layout.header_row == 0 and choices.header_row is None:
        yield "No header row was found, so the stats are named by place."


def _on_columns(preview: Preview) -> Iterator[str]:
    if preview.choices.stats is not None:
        return
    chosen = preview.selection
    usable = chosen.usable
    others = [c for c in chosen.others if c is not chosen.note_column]
    for column in chosen.undated:
        yield f"A column of dates was left out. {ask_date_order(column)}"
    if len(usable) > MAX_STATS:
        yield _naming(
            usable[MAX_STATS:],
            wording.TOO_MANY_STATS,
            count=len(usable),
            most=MAX_STATS,
        )
    for kind, sentence in wording.UNUSED_COLUMNS.items():
        if unused := [column for column in others if column.kind is kind]:
            yield _naming(unused, sentence)


def _naming(columns: Sequence[Column], sentence: str, **figures: int) -> str:
    """A sentence that names the first few columns, then a count of others."""
    names = ", ".join(quoted(c.name) for c in columns[:MAX_OF_A_KIND])
    more = len(columns) - MAX_OF_A_KIND
    said = [sentence.format(names=names, **figures)]
    if more > 0:
        said.append(wording.MORE_COLUMNS.format(more=more))
    return " ".join(said)


def _on_numbers(preview: Preview) -> Iterator[str]:
    if preview.unsettled and preview.table.separator == ",":
        yield (
            f"{describe_ambiguity(preview.unsettled)} As commas separate the "
            "cells, it was taken to be a point."
        )
    for column, readings in preview.readings.items():
        yield from _on_notes(column, readings)
        if column.header.is_rank and preview.choices.lower_wins is None:
            yield f"{quoted(column.name)} is a rank, so the lowest wins."


def _on_lines_of_text(preview: Preview) -> Iterator[str]:
    cards = (entry for entry in preview.entries if not entry.fault)
    if cut := sum(len(card.note) > MAX_NOTE_LENGTH for card in cards):
        yield (
            f"Lines of text were cut to {MAX_NOTE_LENGTH} characters, on "
            f"{cut:,} of the cards."
        )


def _on_notes(column: Column, readings: list[Reading]) -> Iterator[str]:
    names = {"column": quoted(column.name), "unit": quoted(column.unit)}
    for note, count in Counter(r.note for r in readings if r.note).items():
        first = next(r.cell for r in readings if r.note is note)
        said = wording.NOTE_ON_SEVERAL if count > 1 else wording.NOTE_ON_ONE
        yield said[note].format(cell=first, more=count - 1, **names)


def _on_overflow(preview: Preview) -> Iterator[str]:
    """Cells past the last header, where a stray separator pushes them."""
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
        place = preview.layout.label_of_line(entry.name)
        if entry.fault:
            said = wording.FAULT_OF_NAMED if name else wording.FAULT_OF_UNNAMED
            yield said[entry.fault].format(place=place, name=quoted(name))
        elif entry.is_likely_total:
            yield (
                f"{place} ({quoted(name)}) may sum up the others. If so, "
                "leave it out."
            )
        elif len(name) > MAX_NAME_LENGTH:
            yield (
                f"{place} ({quoted(name)}) had its name cut to "
                f"{MAX_NAME_LENGTH} characters."
            )


def _on_repeated_names(preview: Preview) -> Iterator[str]:
    names = Counter(e.name.text for e in preview.entries if not e.fault)
    for name, count in names.items():
        if count > 1:
            yield f"{count} cards are named {quoted(name)}."
