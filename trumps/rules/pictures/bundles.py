"""An upload taken apart into its sheet and its picture files.

It may be a plain sheet, a workbook with pictures, or a zip of either with
more pictures beside it.
"""

import io
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import PureWindowsPath
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from cardsite.refusals import Refusal, TooLarge, Unreadable, quoted
from cardsite.tables import read_bytes
from cardsite.tables.archive import MAX_UNPACKED_BYTES, require_plain_packing
from cardsite.tables.table import tidy_cell
from cardsite.tables.workbook import ZIP_MARK
from trumps.rules.packs.pack import MAX_CARDS
from trumps.rules.pictures.photos import pixels_in, read_photo

# A Mac adds a hidden file for each one that it zips.
MAX_MEMBERS = 3 * MAX_CARDS
MEMBER_MARK = b"PK\x01\x02"
# Room for the largest export, or 250 photos from a 12-megapixel phone.
MAX_TOTAL_MEGAPIXELS = 3000
WORKBOOK_PARTS = {"[Content_Types].xml", "content.xml"}
EMBEDDED = ("xl/media/", "Pictures/")
SHEET = re.compile(r"\.(csv|tsv|xlsx?|ods)$", re.I)
TEXT = re.compile(r"\.txt$", re.I)
# The kinds that are not taken are listed too, so that the owner is told.
PICTURE = re.compile(
    r"\.(jpe?g|jfif|png|webp|hei[cf]|gif|bmp|tiff?|svg|avif)$", re.I
)
HIDDEN = re.compile(r"(^|/)(\.[^./]|~\$|__MACOSX/)")
DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


@dataclass(frozen=True)
class Bundle:
    """`files` reads each picture by name. An embedded one's begins with /."""

    sheet: bytes
    files: dict[str, Callable[[], bytes]] = field(default_factory=dict)


def open_bundle(file: IO[bytes], most_bytes: int) -> Bundle:
    """`most_bytes` is the room for pictures, once they are unpacked."""
    archive = _archive(file, most_bytes)
    if archive is None:
        bundle = _plain(file)
    elif WORKBOOK_PARTS.isdisjoint(archive.namelist()):
        bundle = _zipped_folder(archive, most_bytes)
    else:
        bundle = _workbook(archive) or _plain(file)
    _check_pictures(bundle)
    return bundle


def is_embedded(name: str) -> bool:
    return name.startswith("/")


def _plain(file: IO[bytes]) -> Bundle:
    file.seek(0)
    return Bundle(read_bytes(file))


def _archive(file: IO[bytes], most_bytes: int) -> ZipFile | None:
    """The file as a zip. Whatever is none is left to the sheet's reader."""
    if file.read(len(ZIP_MARK)) != ZIP_MARK:
        return None
    # Opening a zip lists all of its members, so they are counted first.
    chunks = iter(partial(file.read, 2**20), b"")
    if sum(chunk.count(MEMBER_MARK) for chunk in chunks) > MAX_MEMBERS:
        raise TooLarge(f"The zip has more than {MAX_MEMBERS:,} files.")
    # A Mac writes names in UTF-8 without saying so.
    for encoding in ("utf-8", "cp437"):
        with suppress(*DAMAGE):
            archive = ZipFile(file, metadata_encoding=encoding)
            break
    else:
        return None
    _check_size(archive.filelist, most_bytes + MAX_UNPACKED_BYTES)
    return archive


def _workbook(archive: ZipFile) -> Bundle | None:
    """A workbook less its pictures, so that no draft keeps their metadata."""
    media = [m for m in archive.filelist if m.filename.startswith(EMBEDDED)]
    rest = [m for m in archive.filelist if not m.filename.startswith(EMBEDDED)]
    if not media:
        return None
    _check_size(rest, MAX_UNPACKED_BYTES)
    bare = io.BytesIO()
    with ZipFile(bare, "w", ZIP_DEFLATED) as book:
        for member in rest:
            with _opened(archive, member) as part:
                # XlsxWriter starts one part's name with a slash.
                name = member.filename.lstrip("/")
                book.writestr(name, part.read(member.file_size))
    return Bundle(_plain(bare).sheet, _readers(archive, media, "/"))


def _zipped_folder(archive: ZipFile, most_bytes: int) -> Bundle:
    members = [m for m in archive.filelist if not HIDDEN.search(m.filename)]
    pictures = [m for m in members if PICTURE.search(m.filename)]
    with _opened(archive, _only_sheet(members)) as file:
        sheet = io.BytesIO(read_bytes(file))
    inner = _archive(sheet, most_bytes)
    bundle = (inner and _workbook(inner)) or _plain(sheet)
    return Bundle(bundle.sheet, bundle.files | _readers(archive, pictures))


def _only_sheet(members: list[ZipInfo]) -> ZipInfo:
    sheets = [m for m in members if SHEET.search(m.filename)]
    sheets = sheets or [m for m in members if TEXT.search(m.filename)]
    if not sheets:
        raise Unreadable(
            "This is not a workbook, or a zip with a CSV, Excel or "
            "OpenDocument sheet in it."
        )
    if len(sheets) > 1:
        first, second = (PureWindowsPath(m.filename).name for m in sheets[:2])
        raise Refusal(
            f"The zip has more than one sheet, such as {quoted(first)} and "
            f"{quoted(second)}. Keep only the pack’s."
        )
    return sheets[0]


def _readers(
    archive: ZipFile, members: list[ZipInfo], prefix: str = ""
) -> dict[str, Callable[[], bytes]]:
    def read(member: ZipInfo) -> bytes:
        with _opened(archive, member) as file:
            return read_photo(file)

    return {
        prefix + tidy_cell(m.filename).lstrip("/"): partial(read, m)
        for m in members
        if not m.is_dir()
    }


@contextmanager
def _opened(archive: ZipFile, member: ZipInfo) -> Iterator[IO[bytes]]:
    try:
        require_plain_packing(member)
        with archive.open(member) as file:
            yield file
    except Refusal:
        raise
    except DAMAGE as error:
        raise Unreadable(
            "The zip is damaged, has a password, or is packed in an unusual "
            "way. Zip the files again."
        ) from error


def _check_size(members: list[ZipInfo], limit: int) -> None:
    if sum(member.file_size for member in members) > limit:
        raise TooLarge(
            f"The file is larger than {limit / 2**20:,.0f} MB when unpacked."
        )


def _check_pictures(bundle: Bundle) -> None:
    """Refuse, by their headers, pictures that would take minutes to read."""
    if len(bundle.files) > MAX_CARDS:
        raise TooLarge(f"The file has more than {MAX_CARDS:,} pictures.")
    pixels = 0
    for read in bundle.files.values():
        with suppress(Refusal):  # It will be left out, with its reason.
            pixels += pixels_in(read())
    if pixels > MAX_TOTAL_MEGAPIXELS * 10**6:
        raise TooLarge(
            f"The pictures have more than {MAX_TOTAL_MEGAPIXELS:,} megapixels "
            "in all. Make the pack without them, then add them on its page."
        )
