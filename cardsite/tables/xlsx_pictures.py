"""Which cells an .xlsx sheet's pictures are in, or float over.

openpyxl reads floating pictures only with the whole sheet in memory, and
knows nothing of Excel's "Place in Cell".
"""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from defusedxml import ElementTree  # type: ignore[import-untyped]
from openpyxl.utils.cell import coordinate_to_tuple

from cardsite.tables.archive import BoundedArchive
from cardsite.tables.sheets import Anchor
from cardsite.tables.table import MAX_COLUMNS

LINK = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
LOCAL_IMAGE = "_rvRel:LocalImageIdentifier"
# Drawings are measured in EMU, rows in points and columns in digits.
POINT, DIGIT = 12_700, 66_675


@dataclass
class Axis:
    """The rows or the columns of a sheet, with their sizes."""

    tag: str
    extent: str
    usual: float
    sizes: dict[int, float] = field(default_factory=dict)

    def line_under(self, drawn: Element) -> int:
        """The line where a picture starts, unless it only pokes into that."""
        line, offset = self._corner(drawn, "from")
        length = self._length(drawn, line, offset)
        in_first = min(length, self._size(line) - offset)
        in_next = min(length - in_first, self._size(line + 1))
        return line + (offset > 0 and in_next > 1.5 * in_first)

    def _length(self, drawn: Element, line: int, offset: int) -> float:
        """The picture's length, as far as the next line's end at least."""
        if (extent := drawn.find("{*}ext")) is not None:
            return int(extent.attrib[self.extent])
        last, end = self._corner(drawn, "to")
        passed = range(line, min(last, line + 2))
        return sum(map(self._size, passed)) + end - offset

    def _corner(self, drawn: Element, corner: str) -> tuple[int, int]:
        path = f"{{*}}{corner}/{{*}}{self.tag}"
        line, offset = (drawn.findtext(p, "") for p in (path, f"{path}Off"))
        return int(line), int(offset)

    def _size(self, line: int) -> float:
        return self.sizes.get(line, self.usual)


class SheetPictures:
    def __init__(self, archive: BoundedArchive, part: str) -> None:
        self._archive, self._part = archive, part
        self._rows = Axis("row", "cy", 15 * POINT)
        self._columns = Axis("col", "cx", 9.14 * DIGIT)
        self._rich_cells: dict[str, int] = {}
        self._read_sheet()

    def anchors(self) -> list[Anchor]:
        return [*self._in_cells(), *self._floating()]

    def _read_sheet(self) -> None:
        with self._archive.open(self._part) as source:
            for _, element in ElementTree.iterparse(source):
                self._note(element.tag.rpartition("}")[2], element)

    def _note(self, tag: str, element: Element) -> None:
        says = element.attrib
        if tag == "c" and "vm" in says:
            self._rich_cells[says["r"]] = int(says["vm"]) - 1
        elif tag == "row":
            if "ht" in says:
                height = float(says["ht"]) * POINT
                self._rows.sizes[int(says["r"]) - 1] = height
            element.clear()
        elif tag == "col" and "width" in says:
            span = range(MAX_COLUMNS)[int(says["min"]) - 1 : int(says["max"])]
            width = float(says["width"]) * DIGIT
            self._columns.sizes |= dict.fromkeys(span, width)
        elif tag == "sheetFormatPr" and "defaultRowHeight" in says:
            self._rows.usual = float(says["defaultRowHeight"]) * POINT

    def _floating(self) -> Iterator[Anchor]:
        for drawing in set(self._links(self._part, "drawing").values()):
            images = self._links(drawing, "image")
            for drawn in self._xml(drawing).iterfind(".//{*}from/.."):
                blip = drawn.find(".//{*}pic//{*}blip")
                link = None if blip is None else blip.get(f"{LINK}embed")
                if link in images:
                    y = self._rows.line_under(drawn)
                    x = self._columns.line_under(drawn)
                    yield Anchor(y, x, images[link])

    def _in_cells(self) -> Iterator[Anchor]:
        """A cell names a metadata block, and that names a rich value."""
        if not self._rich_cells:
            return
        metadata = self._xml("/xl/metadata.xml")
        blocks = metadata.findall("{*}valueMetadata/{*}bk/{*}rc")
        values = metadata.findall("{*}futureMetadata//{*}rvb")
        images = self._rich_images()
        for address, block in self._rich_cells.items():
            value = values[int(blocks[block].attrib["v"])]
            if image := images.get(int(value.attrib["i"])):
                row, column = coordinate_to_tuple(address)
                yield Anchor(row - 1, column - 1, image)

    def _rich_images(self) -> dict[int, str]:
        """The rich values that are pictures, as others are stocks or maps."""
        listing = "/xl/richData/richValueRel.xml"
        links = self._links(listing, "image")
        parts = [links.get(rel.get(f"{LINK}id")) for rel in self._xml(listing)]
        shapes = self._xml("/xl/richData/rdrichvaluestructure.xml")
        values = self._xml("/xl/richData/rdrichvalue.xml")
        return {
            number: parts[int(item.text or "")] or ""
            for number, value in enumerate(values)
            for key, item in zip(shapes[int(value.attrib["s"])], value)  # noqa: B905
            if key.get("n") == LOCAL_IMAGE
        }

    def _links(self, part: str, kind: str) -> dict[str | None, str]:
        """The parts of one kind that a part refers to, by their ids."""
        folder, name = posixpath.split(posixpath.join("/", part))
        listing = f"{folder}/_rels/{name}.rels"
        if listing[1:] not in self._archive.NameToInfo:
            return {}
        return {
            link.get("Id"): posixpath.normpath(
                posixpath.join(folder, link.attrib["Target"])
            )
            for link in self._xml(listing)
            if link.attrib["Type"].endswith(f"/{kind}")
            and link.get("TargetMode") != "External"
        }

    def _xml(self, part: str) -> Element:
        with self._archive.open(part.removeprefix("/")) as source:
            root: Element = ElementTree.parse(source).getroot()
        return root
