"""The cells of Excel's .xlsx workbooks, streamed within bounds."""

import io
from collections.abc import Iterator
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from cardsite.refusals import Unreadable
from cardsite.tables.archive import BoundedArchive
from cardsite.tables.display import cell_text
from cardsite.tables.sheets import Anchor, Cell
from cardsite.tables.xlsx_pictures import SheetPictures

STRICT_NAMESPACE = b"purl.oclc.org/ooxml"


class XlsxWorkbook:
    def __init__(self, data: bytes, archive: BoundedArchive) -> None:
        if STRICT_NAMESPACE in archive.read("_rels/.rels"):
            raise Unreadable(
                "This workbook is saved as Strict Open XML, which cannot be "
                "read. Save it as an ordinary Excel Workbook (.xlsx) or CSV."
            )
        self._reader: Any = _SheetlessReader(
            io.BytesIO(data), read_only=True, keep_links=False
        )
        self._reader.archive = archive
        self._reader.read()
        self._parts = {
            sheet.name: part.target
            for sheet, part in self._reader.parser.find_sheets()
            if sheet.state == "visible" and "chartsheet" not in part.Type
        }
        self.titles = list(self._parts)

    def cells(self, title: str) -> Iterator[Cell]:
        with self._reader.archive.open(self._parts[title]) as source:
            for _, row in _FormulaParser(source, self._reader).parse():
                for cell in row:
                    y, x = cell["row"] - 1, cell["column"] - 1
                    if cell["value"] is not None:
                        yield Cell(y, x, self._text(cell))
                    elif cell.get("is_unsaved"):
                        yield Cell(y, x, None)

    def pictures(self, title: str) -> list[Anchor]:
        archive = self._reader.archive
        return SheetPictures(archive, self._parts[title]).anchors()

    def _text(self, cell: dict[str, Any]) -> str:
        if isinstance(value := cell["value"], str):
            return unescape(value)  # Excel saves a line break as _x000D_.
        book = self._reader.wb
        number = book._cell_styles[cell["style_id"] or 0].numFmtId
        if (own := number - BUILTIN_FORMATS_MAX_SIZE) >= 0:
            return cell_text(value, book._number_formats[own])
        return cell_text(value, BUILTIN_FORMATS.get(number, ""))


class _SheetlessReader(ExcelReader):
    def read_worksheets(self) -> None:
        """Open none, since merely opening a sheet can parse all of it."""


class _FormulaParser(WorkSheetParser):
    """Tells a formula that was never worked out from an empty cell."""

    def __init__(self, source: Any, reader: Any) -> None:
        super().__init__(
            source,
            reader.shared_strings,
            data_only=True,
            epoch=reader.wb.epoch,
            date_formats=reader.wb._date_formats,
            timedelta_formats=reader.wb._timedelta_formats,
        )

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        if cell["value"] is None and cell["data_type"] == "n":
            cell["is_unsaved"] = element.find(FORMULA_TAG) is not None
        return cell
