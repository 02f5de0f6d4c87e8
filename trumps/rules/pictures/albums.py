"""The pictures that came with a sheet, and which card each belongs to."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, field, replace
from itertools import chain
from pathlib import PureWindowsPath
from typing import Self

from cardsite.refusals import Refusal, TooLarge, quoted
from cardsite.tables import Table
from cardsite.tables.sheets import Anchor
from cardsite.tables.table import LETTERS
from cardsite.tables.workbook import has_unread_pictures
from trumps.rules.importing import Preview
from trumps.rules.importing.entries import Entry
from trumps.rules.importing.grid import Cell
from trumps.rules.packs.pack import MAX_CARDS, Pack
from trumps.rules.pictures.bundles import Bundle, is_embedded
from trumps.rules.pictures.crops import Crop
from trumps.rules.pictures.file_names import CardNames, folded
from trumps.rules.shipped import with_shipped_drawings

# A cell names a picture by its file, and an export adds the crop.
CROP = re.compile(r"#crop=(\d\.\d+),(\d\.\d+),(\d\.\d+)$")
# All that Excel saves as the text of a cell that holds a picture.
PICTURE_IN_CELL = "#VALUE!"
MOST_NAMED = 5
MOST_PATH_PARTS = 6


@dataclass(frozen=True)
class Album:
    """Where pictures lie in the sheet and, once they are stored, their keys.

    A picture's name is its file's, with any crop. `keys` has every one, and
    `faults` says why some could not be read. `has_unread` is for those in an
    .xls workbook.
    """

    anchors: Sequence[Anchor] = ()
    keys: Mapping[str, str] = field(default_factory=dict)
    faults: Mapping[str, str] = field(default_factory=dict)
    has_unread: bool = False

    @classmethod
    def of(cls, anchors: Sequence[Anchor], bundle: Bundle) -> Self:
        """Each file as the sheet crops it or, if it does not, as it is."""
        files, has_unread = bundle.files, has_unread_pictures(bundle.sheet)
        placed = [name for _, _, name in anchors if file_of(name) in files]
        taken = set(map(file_of, placed))
        rest = [file for file in files if file not in taken]
        if len(set(placed)) > MAX_CARDS:
            raise TooLarge(f"The sheet has more than {MAX_CARDS:,} pictures.")
        return cls(anchors, dict.fromkeys(placed + rest, ""), {}, has_unread)

    def names_for(self, preview: Preview) -> list[str]:
        """Each card's picture, or "". The surest way to find one is first."""
        cards = [entry for entry in preview.entries if not entry.fault]
        found = (
            self._by_column(preview)
            | self._by_name(cards, preview)
            | self._by_place(preview)
        )
        return [found.get(_line(card.name, preview), "") for card in cards]

    def put_on(self, pack: Pack, preview: Preview) -> Pack:
        """The preview's pack, with its pictures."""
        names = enumerate(self.names_for(preview) if self.keys else ())
        keys = {n: self.keys.get(name, "") for n, name in names}
        return with_shipped_drawings(pack.with_pictures(keys))

    def warnings(self, preview: Preview) -> Iterator[str]:
        if self.has_unread:
            yield (
                "The pictures in an .xls workbook cannot be read. Save it as "
                ".xlsx to bring them too."
            )
        if not self.keys:
            return
        names = self.names_for(preview)
        cards = [e.name.text for e in preview.entries if not e.fault]
        pairs = list(zip(cards, names, strict=True))
        faults = [(c, self.faults[n]) for c, n in pairs if n in self.faults]
        for card, fault in faults[:MOST_NAMED]:
            yield f"The picture for {quoted(card)} was left out. {fault}"
        bare = [c for c, name in pairs if not name or name in self.faults]
        if bare:
            yield f"These cards have no picture: {_some(bare)}."
        yield from self._on_unused(set(names))

    def _on_unused(self, used: Collection[str]) -> Iterator[str]:
        unused = [name for name in self.keys if name not in used]
        if files := [_file(name) for name in unused if not is_embedded(name)]:
            yield f"No one card is named like these pictures: {_some(files)}."
        if embedded := len(unused) - len(files):
            yield (
                f"Of the workbook’s pictures, {embedded:,} went on no card. A "
                "card takes the first that is in line with it."
            )

    def _by_place(self, preview: Preview) -> dict[int | str, str]:
        return {
            LETTERS[x] if preview.layout.transposed else y + 1: name
            for y, x, name in sorted(self.anchors, reverse=True)
            if name in self.keys
        }

    def _by_name(
        self, cards: list[Entry], preview: Preview
    ) -> dict[int | str, str]:
        names, found = CardNames([card.name.text for card in cards]), {}
        for file in reversed(self._loose_files()):
            with suppress(Refusal):
                found[_line(cards[names.index_for(file)].name, preview)] = file
        return found

    def _by_column(self, preview: Preview) -> dict[int | str, str]:
        """By a column, such as of ids, that names files without endings."""
        files = self._loose_files()
        stems = {folded(PureWindowsPath(file).stem): file for file in files}
        for column in preview.selection.others if stems else ():
            found = {
                _line(cell, preview): stems[folded(cell.text)]
                for cell in column.filled
                if folded(cell.text) in stems
            }
            is_stat = column in preview.selection.stat_columns
            if not is_stat and len(set(found.values())) * 2 > len(stems):
                return found
        return {}

    def _loose_files(self) -> list[str]:
        """The files that the sheet does not place."""
        placed = {name for _, _, name in self.anchors}
        return [n for n in self.keys if not (n in placed or is_embedded(n))]


def lift_pictures(
    table: Table, embedded: Sequence[Anchor], files: Collection[str]
) -> tuple[Table, list[Anchor]]:
    """Take pictures out of the cells, lest they be read as names or stats."""
    rows = [list(row) for row in table.rows]
    named = list(_named_in_cells(table, files))
    for y, x, name in [*embedded, *named]:
        text = rows[y][x : x + 1] if y < len(rows) else []
        if text == [PICTURE_IN_CELL] or not is_embedded(name):
            rows[y][x] = ""
    for x in {anchor.column for anchor in [*embedded, *named]}:
        filled = [row for row in rows if any(row[x : x + 1])]
        if len(filled) == 1:  # Only the header of the pictures is left.
            filled[0][x] = ""
    return replace(table, rows=rows), [*embedded, *named]


def picture_name(file: str, crop: Crop) -> str:
    numbers = ",".join(f"{number:.3f}" for number in astuple(crop))
    return file if crop == Crop() else f"{file}#crop={numbers}"


def file_of(name: str) -> str:
    return CROP.sub("", name)


def crop_of(name: str) -> Crop:
    found = CROP.search(name)
    return Crop(*map(float, found.groups())) if found else Crop()


def _named_in_cells(table: Table, files: Collection[str]) -> Iterator[Anchor]:
    """Cells that hold a file's name, with as much of its path as they like."""
    paths = _by_ending([file for file in files if not is_embedded(file)])
    for y, row in enumerate(table.rows if paths else ()):
        for x, text in enumerate(row):
            path = file_of(text)
            endings = (
                _endings(path) if "." in path and "://" not in path else ()
            )
            if file := next(filter(None, map(paths.get, endings)), None):
                yield Anchor(y, x, file + text[len(path) :])


def _by_ending(files: Sequence[str]) -> dict[str, str]:
    """Each file by its path, and by the endings that no other file has."""
    endings = {file: _endings(file) for file in files}
    uses = Counter(chain.from_iterable(endings.values()))
    own = {e: file for file in files for e in endings[file] if uses[e] == 1}
    return own | {endings[file][0]: file for file in reversed(files)}


def _endings(path: str) -> list[str]:
    """A file's name with its folders, then with fewer, and then alone."""
    parts = re.split(r"[/\\]", folded(path))[-MOST_PATH_PARTS:]
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _line(cell: Cell, preview: Preview) -> int | str:
    """The row of a card's cell, or its column if cards are in columns."""
    return cell.letter if preview.layout.transposed else cell.row


def _file(name: str) -> str:
    return PureWindowsPath(file_of(name)).name


def _some(names: Sequence[str]) -> str:
    listed = ", ".join(map(quoted, names[:MOST_NAMED]))
    more = len(names) - MOST_NAMED
    return f"{listed} and {more:,} more" if more > 0 else listed
