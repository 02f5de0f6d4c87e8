"""Which column names the cards, and which become stats."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from cardsite.refusals import Refusal, quoted
from trumps.rules.importing.choices import Choices
from trumps.rules.importing.columns import Column, Kind
from trumps.rules.packs.pack import MAX_NAME_LENGTH, MAX_STATS, Stat


@dataclass(frozen=True)
class Selection:
    columns: Sequence[Column]
    choices: Choices

    @cached_property
    def name_column(self) -> Column:
        if self.choices.name_column:
            return self._find(self.choices.name_column, "name_column")
        return max(self.columns, key=_merit_as_names)

    @cached_property
    def others(self) -> list[Column]:
        return [c for c in self.columns if c is not self.name_column]

    @cached_property
    def usable(self) -> list[Column]:
        numbers = (c for c in self.others if c.kind is Kind.NUMBERS)
        return [column for column in numbers if column not in self.undated]

    @cached_property
    def undated(self) -> list[Column]:
        """Columns of dates that cannot be stats until their order is known."""
        if self.choices.can_ask:
            return []
        numbers = (c for c in self.others if c.kind is Kind.NUMBERS)
        return [column for column in numbers if column.unsettled_date]

    @cached_property
    def note_column(self) -> Column | None:
        """The column that gives each card its line of text."""
        if (chosen := self.choices.note_column) is not None:
            return self._find(chosen, "note_column") if chosen else None
        return next(filter(_holds_notes, self.others), None)

    @cached_property
    def stat_columns(self) -> list[Column]:
        if self.choices.stats is None:
            return self.usable[:MAX_STATS]
        chosen = self._find_all(self.choices.stats, "stats")
        return [column for column in chosen if column is not self.name_column]

    def stats(self) -> tuple[Stat, ...]:
        stats: list[Stat] = []
        for column in self.stat_columns:
            name = _unique_name(self.label(column), stats)
            stats.append(Stat(name, self.unit(column), self.is_lower(column)))
        return tuple(stats)

    def label(self, column: Column) -> str:
        return self._labels.get(column) or column.name

    def unit(self, column: Column) -> str:
        return self._units.get(column, column.unit)

    def is_lower(self, column: Column) -> bool:
        if self.choices.lower_wins is None:
            return column.header.lower_wins
        return column in self._lower

    @cached_property
    def _labels(self) -> dict[Column, str]:
        return self._by_column(self.choices.labels, "labels")

    @cached_property
    def _units(self) -> dict[Column, str]:
        return self._by_column(self.choices.units, "units")

    @cached_property
    def _lower(self) -> list[Column]:
        return self._find_all(self.choices.lower_wins or (), "lower_wins")

    def _by_column(
        self, texts: Mapping[str, str], field: str
    ) -> dict[Column, str]:
        return {self._find(name, field): texts[name] for name in texts}

    def _find_all(self, names: Iterable[str], field: str) -> list[Column]:
        """The columns named. One name may hold several, with commas."""
        found = (
            self._find(part, field)
            for name in names
            for part in ([name] if self._get(name) else name.split(","))
            if part.strip()
        )
        return list(dict.fromkeys(found))

    def _find(self, name: str, field: str) -> Column:
        if column := self._get(name):
            return column
        known = ", ".join(quoted(c.name) for c in self.columns[:40])
        raise Refusal(
            f"There is no column {quoted(name)}. Choose from {known}.", field
        )

    def _get(self, name: str) -> Column | None:
        return self._index.get(name.strip().casefold())

    @cached_property
    def _index(self) -> dict[str, Column]:
        # Later entries win: a place before a header, and the first of equals.
        return {
            getattr(column, key).casefold(): column
            for key in ("name", "title", "place")
            for column in reversed(self.columns)
            if getattr(column, key)
        }


def _holds_notes(column: Column) -> bool:
    # In German a "Note" is a mark out of six.
    return column.header.says_note and column.kind is Kind.TEXT


def _merit_as_names(column: Column) -> tuple[bool, ...]:
    texts = [cell.text for cell in column.filled]
    is_text = column.kind is Kind.TEXT and not column.header.says_note
    is_varied = len(set(texts)) > len(column.cells) / 2
    return (
        column.name.casefold() == "name" and bool(texts),
        column.header.says_name and is_varied,
        is_text and is_varied and max(map(len, texts)) <= MAX_NAME_LENGTH,
        is_text,
        column.kind is Kind.TEXT,
        column.kind is Kind.IDS,
        bool(texts),
    )


def _unique_name(name: str, stats: Sequence[Stat]) -> str:
    taken = {stat.name.casefold() for stat in stats}
    stem = name[: MAX_NAME_LENGTH - 4]
    numbered = (f"{stem} {n}" for n in range(2, len(stats) + 2))
    return next(n for n in (name, *numbered) if n.casefold() not in taken)
