"""The hands in uploaded files, each of which is text or a zip of texts."""

import io
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from cardsite.refusals import TooLarge, Unreadable, quoted
from cardsite.tables.text import to_text
from poker.rules.history.errors import NoHands
from poker.rules.history.splitting import HandText, split_hands

MOST_HANDS = 20_000
MOST_SENT_BYTES = 25 * 2**20
MOST_BYTES = 50 * 2**20  # Of one upload, unpacked.
MOST_ZIPPED_FILES = 5000
LONGEST_NAME = 100
ZIP_MARK = b"PK\x03\x04"
ZIP_ENTRY_MARK = b"PK\x01\x02"
# What zipfile raises for damage, and for a password.
ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


class File(NamedTuple):
    name: str
    data: bytes


def find_hands(files: Iterable[File]) -> list[HandText]:
    """Every hand, as yet unread. An upload past a limit is refused.

    A file with no hand stands as one with no text, so that it is reported.
    """
    each = (hand for file in _unpacked(files) for hand in _hands_in(file))
    hands = list(islice(each, MOST_HANDS + 1))
    if len(hands) > MOST_HANDS:
        raise TooLarge(
            f"A review holds up to {MOST_HANDS:,} hands. Send these in parts."
        )
    if not any(hand.text for hand in hands):
        raise NoHands(
            "No hand was found. Give a hand history in English, whose first "
            "line begins “PokerStars Hand #” or, from GGPoker, “Poker Hand #”."
        )
    return hands


def _hands_in(file: File) -> Iterator[HandText]:
    name = "".join(filter(str.isprintable, PurePosixPath(file.name).name))
    hands = split_hands(to_text(file.data).text, name[:LONGEST_NAME])
    if first := next(hands, None):
        yield from chain([first], hands)
    elif name and not name.startswith("."):  # As a Mac adds to its zips.
        yield HandText(name[:LONGEST_NAME], 1, "")


def _unpacked(files: Iterable[File]) -> Iterator[File]:
    room = MOST_BYTES
    for file in files:
        is_zip = file.data.startswith(ZIP_MARK)
        for part in _unzip(file, room) if is_zip else [file]:
            room = _take(room, len(part.data))
            if part.data:
                yield part


def _take(room: int, size: int) -> int:
    if size > room:
        raise TooLarge(
            f"A review holds up to {MOST_BYTES // 2**20} MB of text. Send "
            "this in parts."
        )
    return room - size


def _unzip(file: File, room: int) -> Iterator[File]:
    if file.data.count(ZIP_ENTRY_MARK) > MOST_ZIPPED_FILES:
        raise TooLarge(f"A zip may hold up to {MOST_ZIPPED_FILES:,} files.")
    try:
        with ZipFile(io.BytesIO(file.data)) as archive:
            parts = archive.filelist
            _take(room, sum(part.file_size for part in parts))
            for part in parts:
                yield File(part.filename, _extract(archive, part))
    except TooLarge:
        raise
    except ZIP_FAULTS as error:
        raise Unreadable(
            f"The zip {quoted(file.name)} is damaged, has a password or is "
            "packed in an unusual way. Unpack it, and send its files."
        ) from error


def _extract(archive: ZipFile, part: ZipInfo) -> bytes:
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile("zipfile unpacks other methods without a bound.")
    with archive.open(part) as stream:
        return stream.read(part.file_size)
