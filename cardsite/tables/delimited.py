"""CSV, TSV and pasted cells, in and out."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator

from charset_normalizer import from_bytes
from defusedcsv import csv as safe_csv  # type: ignore[import-untyped]

from cardsite.refusals import Unreadable
from cardsite.tables.table import UNSTORABLE, Table, collect_rows

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
SEPARATORS = [",", ";", "\t", "|"]
SAMPLE_LENGTH = 8000
# Long prose and links say nothing of the separator, and are slow to weigh.
LONG_RUN = re.compile(r'[^,;\t|"\n]{40,}')
# Excel's own way to name the separator, alone on the first line.
SEPARATOR_HINT = re.compile(r'"?sep=([,;\t|])"?(?=[\r\n])', re.IGNORECASE)
# The apostrophe with which `write_csv` keeps text from being a formula.
FORMULA_GUARD = re.compile(r"'[-+=@|%]")


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252."""
    best = from_bytes(data, cp_isolation=ENCODINGS).best()
    if best is None or "\0" in str(best):
        raise Unreadable(
            "This file is not text that can be read. Save it as CSV (UTF-8) "
            "or as an .xlsx workbook."
        )
    return str(best)


def split_text(text: str) -> Table:
    """The cells of text split by commas, semicolons, tabs or bars."""
    if hint := SEPARATOR_HINT.match(text):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = _find_separator(text)
    # Spreadsheets can save a million rows of bare separators at the end.
    text = text.rstrip(separator + " \r\n")
    return Table(collect_rows(_split_rows(text, separator)), separator)


def write_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """CSV in which no text is a formula; its BOM tells Excel it is UTF-8."""
    return b"".join(csv_chunks(rows))


def csv_chunks(rows: Iterable[Iterable[object]]) -> Iterator[bytes]:
    """What `write_csv` gives, a row at a time."""
    yield codecs.BOM_UTF8
    line = io.StringIO()
    # Quoted, or a spreadsheet that splits at semicolons would find the
    # formula in `a;=1+1`.
    writer = safe_csv.writer(line, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(map(_trimmed, row))
        yield line.getvalue().encode(errors="replace")
        line.seek(0)
        line.truncate()


def _trimmed(cell: object) -> object:
    # The guard looks only at the first character; a spreadsheet skips blanks.
    return cell.strip() if isinstance(cell, str) else cell


def _find_separator(text: str) -> str:
    # Imported late: it is slow to load, and most requests read no file.
    from clevercsv import Detector

    lines = text.lstrip()[:SAMPLE_LENGTH].splitlines()
    whole_lines = lines[:-1] if len(text) > SAMPLE_LENGTH else lines
    sample = "\n".join(filter(str.strip, whole_lines or lines))
    sample = LONG_RUN.sub("text", UNSTORABLE.sub(" ", sample))
    dialect = Detector().detect(sample, delimiters=SEPARATORS)
    # Without one the text is a single column, which a tab leaves whole.
    return (dialect and dialect.delimiter) or "\t"


def _split_rows(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(
        lines, delimiter=separator, skipinitialspace=True, strict=True
    )
    start = 1
    try:
        for row in reader:
            yield [_unguarded(cell) for cell in row]
            start = reader.line_num + 1
    except csv.Error as error:
        raise Unreadable(
            f"Line {start} cannot be split into cells ({error}). Look there "
            "for a quotation mark without its partner."
        ) from error


def _unguarded(cell: str) -> str:
    if cell and FORMULA_GUARD.match(cell):
        return cell[1:].replace("\\|", "|")
    return cell
