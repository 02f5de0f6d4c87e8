"""A workbook's zip archive, refused before it can cost too much to read."""

import io
from typing import IO, Any
from xml.sax import ContentHandler
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from defusedxml import sax  # type: ignore[import-untyped]

from cardsite.refusals import TooLarge
from cardsite.tables.table import MAX_COLUMNS

MAX_UNPACKED_BYTES = 50 * 1024 * 1024
# Parsing costs by the tag, not by the byte. The largest table, 2,000 rows of
# 200 numbers, has 1.6 million.
MAX_TAGS = 2_000_000
# Readers let go of each row and shared text, and hold all else in memory.
STREAMED = {"row", "si", "table-row"}
MAX_HELD_ELEMENTS = 100_000
CHUNK_BYTES = 1024 * 1024
ADVICE = "Save the one sheet that you need as CSV."


def require_plain_packing(member: ZipInfo) -> None:
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise ValueError("zipfile unpacks other methods without a bound")


class BoundedArchive(ZipFile):
    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        # zipfile never yields more than the size that a part declares.
        if sum(part.file_size for part in self.filelist) > MAX_UNPACKED_BYTES:
            raise TooLarge("The workbook is larger than 50 MB when unpacked.")
        counts = {part: self._count_tags(part) for part in self.filelist}
        if sum(counts.values()) > MAX_TAGS:
            raise TooLarge(
                f"The workbook holds more than 2,000 rows of {MAX_COLUMNS} "
                f"columns. {ADVICE}"
            )
        self._unchecked = {
            part.filename
            for part in counts
            if counts[part] > MAX_HELD_ELEMENTS
        }

    def open(self, name: Any, *args: Any, **options: Any) -> IO[bytes]:
        """Open a part. A large one is checked now that it is needed."""
        if name in self._unchecked:
            self._unchecked.remove(name)
            with super().open(name) as stream:
                sax.parse(stream, _HeldElements())
        return super().open(name, *args, **options)

    def _count_tags(self, part: ZipInfo) -> int:
        require_plain_packing(part)
        with super().open(part) as stream:
            chunks = iter(lambda: stream.read(CHUNK_BYTES), b"")
            return sum(chunk.count(b"<") for chunk in chunks)


class _HeldElements(ContentHandler):
    """Counts the elements that a reader would have in memory at once."""

    def __init__(self) -> None:
        super().__init__()
        self.held = 0
        self.held_before: list[int] = []

    def startElement(self, name: str, attrs: Any) -> None:
        self.held_before.append(self.held)
        self.held += 1
        if self.held > MAX_HELD_ELEMENTS:
            raise TooLarge(
                f"The workbook has too many styles or columns. {ADVICE}"
            )

    def endElement(self, name: str) -> None:
        before = self.held_before.pop()
        if name.rpartition(":")[2] in STREAMED:
            self.held = before
