"""Files as responses, for routes and pages alike, in flat memory.

A file is written to the end before any of it is sent. So a failure is an
error and never half a file, and a slow caller keeps no query open.
"""

from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile, TemporaryFile
from typing import Any
from zipfile import ZipFile

from django.db.models import QuerySet
from django.http import FileResponse, HttpResponse, HttpResponseBase
from django.utils.http import content_disposition_header
from rest_framework.serializers import BaseSerializer
from rest_framework.utils.encoders import JSONEncoder

from cardsite.admission import heavy
from cardsite.refusals import Unavailable
from cardsite.tables.delimited import csv_chunks

CSV_RESPONSE = {(200, "text/csv"): str}  # For the API's document.
BYTES_RESPONSE = {(200, "application/octet-stream"): bytes}
MOST_IN_MEMORY = 2**20  # Bytes. A larger file streams from the disk.

_encode = JSONEncoder(separators=(",", ":"), allow_nan=False).encode


def csv_download(
    name: str, rows: Iterable[Iterable[object]]
) -> HttpResponseBase:
    chunks = csv_chunks(rows)
    return _download(f"{name}.csv", "text/csv; charset=utf-8", chunks)


def text_download(name: str, parts: Iterable[str]) -> HttpResponseBase:
    chunks = map(str.encode, parts)
    return _download(f"{name}.txt", "text/plain; charset=utf-8", chunks)


def json_download(name: str, data: dict[str, Any]) -> HttpResponseBase:
    """Any iterator among the nested dicts of `data` becomes an array."""
    chunks = map(str.encode, _json_chunks(data))
    return _download(f"{name}.json", "application/json", chunks)


def zip_download(
    name: str, files: Iterable[tuple[str, bytes]]
) -> HttpResponseBase:
    return _download(f"{name}.zip", "application/zip", _zip_chunks(files))


def bytes_download(filename: str, data: bytes) -> HttpResponseBase:
    return _download(filename, "application/octet-stream", [data])


def serialized(
    serializer: type[BaseSerializer[Any]],
    rows: QuerySet[Any],
    batch: int = 200,
) -> Iterator[Any]:
    """Each row's data, with only `batch` rows in memory at a time."""
    return map(serializer().to_representation, rows.iterator(batch))


def _zip_chunks(files: Iterable[tuple[str, bytes]]) -> Iterator[bytes]:
    with TemporaryFile() as file:
        with ZipFile(file, "w") as archive:
            for name, data in files:
                archive.writestr(name, data)
        file.seek(0)
        yield from iter(lambda: file.read(MOST_IN_MEMORY), b"")


def _json_chunks(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield "{"
        for place, (key, part) in enumerate(value.items()):
            yield f"{',' if place else ''}{_encode(key)}:"
            yield from _json_chunks(part)
        yield "}"
    elif isinstance(value, Iterator):
        yield "["
        for place, item in enumerate(value):
            yield f"{',' if place else ''}{_encode(item)}"
        yield "]"
    else:
        yield _encode(value)


@heavy
def _download(
    filename: str, content_type: str, chunks: Iterable[bytes]
) -> HttpResponseBase:
    file = _spooled(chunks)
    is_small = file.tell() <= MOST_IN_MEMORY
    file.seek(0)
    # HttpResponse reads the file at once, and either kind closes it.
    kind = HttpResponse if is_small else _LargeFileResponse
    response = kind(file, content_type=content_type)
    disposition = content_disposition_header(True, filename)
    response["Content-Disposition"] = str(disposition)
    return response


def _spooled(chunks: Iterable[bytes]) -> SpooledTemporaryFile[bytes]:
    file = SpooledTemporaryFile(MOST_IN_MEMORY)  # noqa: SIM115
    try:
        for chunk in chunks:  # writelines() would keep them all in memory.
            file.write(chunk)
        file.flush()
    except OSError as error:
        raise Unavailable("The server has no room for that file.") from error
    return file


class _LargeFileResponse(FileResponse):
    block_size = 2**16
