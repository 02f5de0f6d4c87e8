"""The cells of LibreOffice's .ods workbooks, streamed within bounds."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse  # type: ignore[import-untyped]

from cardsite.tables.archive import BoundedArchive
from cardsite.tables.display import cell_text, with_unit
from cardsite.tables.sheets import Anchor, Cell
from cardsite.tables.table import MAX_COLUMNS, MAX_ROWS

OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
SHEET, ROW = f"{TABLE}table", f"{TABLE}table-row"
SPACES = {f"{TEXT}s", f"{TEXT}tab", f"{TEXT}line-break"}
HIDDEN = f"{STYLE}table-properties[@{TABLE}display='false']"
IMAGE, HREF = ".//{*}frame/{*}image", "{http://www.w3.org/1999/xlink}href"
AROUND_DIGITS = re.compile(r"(\D*)(\d(?:.*\d)?)(\D*)")


class OdsWorkbook:
    def __init__(self, archive: BoundedArchive) -> None:
        self._archive = archive
        self.titles = list(self._visible_titles())

    def cells(self, title: str) -> Iterator[Cell]:
        for numbers, row in _runs(self._rows(title), "rows", MAX_ROWS):
            filled = list(_filled_cells(row))
            for y in numbers if filled else ():
                yield from (Cell(y, x, text) for x, text in filled)

    def pictures(self, title: str) -> Iterator[Anchor]:
        """Those that are anchored to a cell, as LibreOffice inserts them."""
        for ys, row in _runs(self._rows(title), "rows", MAX_ROWS):
            for xs, cell in _runs(row, "columns", MAX_COLUMNS):
                if (image := cell.find(IMAGE)) is not None:
                    yield Anchor(ys.start, xs.start, f"/{image.get(HREF)}")

    def _visible_titles(self) -> Iterator[str]:
        hidden = set()
        for element, _ in self._elements():
            if element.tag == SHEET:
                if element.get(f"{TABLE}style-name", "") not in hidden:
                    yield element.get(f"{TABLE}name", "")
            elif element.tag != ROW and element.find(HIDDEN) is not None:
                hidden.add(element.get(f"{STYLE}name"))

    def _rows(self, title: str) -> Iterator[Element]:
        for element, sheet in self._elements():
            if element.tag == ROW and sheet == title:
                yield element
            elif element.tag == SHEET and sheet == title:
                return

    def _elements(self) -> Iterator[tuple[Element, str]]:
        """Each style, row and sheet as it ends, and the sheet that it is in.

        It is then let go, so that memory holds one row at a time.
        """
        parents, sheet = [], ""
        with self._archive.open("content.xml") as source:
            for event, element in iterparse(source, ("start", "end")):
                if event == "start":
                    parents.append(element)
                    if element.tag == SHEET:
                        sheet = element.get(f"{TABLE}name", "")
                elif parents.pop().tag in (ROW, SHEET, f"{STYLE}style"):
                    yield element, sheet
                    parents[-1].remove(element)


def _filled_cells(row: Element) -> Iterator[tuple[int, str | None]]:
    """Each column and its text."""
    for numbers, cell in _runs(row, "columns", MAX_COLUMNS + 1):
        if (text := _text(cell)) != "":
            yield from ((x, text) for x in numbers)


def _runs(
    elements: Iterable[Element], kind: str, limit: int
) -> Iterator[tuple[range, Element]]:
    """Each row or cell with its numbers, as equal ones are stored as one."""
    start = 0
    for element in elements:
        end = start + int(element.get(f"{TABLE}number-{kind}-repeated", 1))
        yield range(start, min(end, limit)), element
        start = max(start, end)


def _text(cell: Element) -> str | None:
    lines = cell.findall(f"{TEXT}p")
    shown = "\n".join(map(_paragraph, lines))
    match cell.get(f"{OFFICE}value-type"):
        case "percentage":
            return cell_text(float(cell.attrib[f"{OFFICE}value"]), "0%")
        case "float" | "currency":
            return _number(float(cell.attrib[f"{OFFICE}value"]), shown)
        case "date":
            day = datetime.fromisoformat(cell.attrib[f"{OFFICE}date-value"])
            return cell_text(day, "mmm" if re.search(r"[a-z]", shown) else "")
        case "boolean":
            return str(cell.get(f"{OFFICE}boolean-value") == "true")
        case None if f"{TABLE}formula" in cell.attrib and not lines:
            return None
    return shown


def _number(value: float, shown: str) -> str:
    """The exact value, with the unit that stands beside its rounded digits."""
    parts = AROUND_DIGITS.fullmatch(shown[:100])
    # With too few digits it is shown scaled, as 1.2M, and M is no unit.
    if parts and 10 ** sum(map(str.isdigit, parts[2])) > abs(value):
        return with_unit(value, parts[1], parts[3])
    return cell_text(value)


def _paragraph(line: Element) -> str:
    for element in line.iter():
        if element.tag in SPACES:
            element.text = " "
    return "".join(line.itertext())
