"""CSV, TSV and pasted cells, in and out."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from defusedcsv import csv as safe_csv  # type: ignore[import-untyped]

from cardsite.refusals import Unreadable
from cardsite.tables.table import UNSTORABLE, Table, collect_rows

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
# Those that seldom stand within a cell, the rarest first.
RARE = ["\t", ";", "|"]
SAMPLE_LENGTH = 8000
# Long prose and links say nothing of the separator, and are slow to weigh.
LONG_RUN = re.compile(r'[^,;\t|"\n]{40,}')
QUOTED_TEXT = re.compile(r'"[^"\n]*"')
# Excel's own way to name the separator, alone on the first line.
SEPARATOR_HINT = re.compile(r'"?sep=([,;\t|])"?(?=[\r\n])', re.IGNORECASE)
# A BOM and needless quotation marks, which no spreadsheet saves together.
EXPORT_START = re.compile(codecs.BOM_UTF8 + rb'"\w+","')
# The apostrophe with which `write_csv` keeps text from being a formula.
FORMULA_GUARD = re.compile(r"'(?:[-+=@|%]|\\\|)")


def split_text(text: str, separator: str = "") -> Table:
    """The cells of text split by commas, semicolons, tabs or bars."""
    if hint := SEPARATOR_HINT.match(text):
        separator, text = separator or hint[1], text[hint.end() :]
    separator = separator or _find_separator(text)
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

    sample = _sample(text)
    dialect = Detector().detect(sample, delimiters=[*SEPARATORS.values()])
    # Without one the text is a single column, which a tab leaves whole.
    found = (dialect and dialect.delimiter) or "\t"
    # The detector favours many columns, and so the commas in "London, UK"
    # and "8,900,000". A rarer mark that splits as evenly is the separator.
    lines = QUOTED_TEXT.sub("text", sample).splitlines()
    least = max(_even_lines(lines, found), len(lines) / 2, 2)
    return next((s for s in RARE if _even_lines(lines, s) >= least), found)


def _sample(text: str) -> str:
    lines = text.lstrip()[:SAMPLE_LENGTH].splitlines()
    whole_lines = lines[:-1] if len(text) > SAMPLE_LENGTH else lines
    sample = "\n".join(filter(str.strip, whole_lines or lines))
    return LONG_RUN.sub("text", UNSTORABLE.sub(" ", sample))


def _even_lines(lines: list[str], separator: str) -> int:
    """How many lines the separator splits into one same number of cells."""
    # A mark at a line's end, or a tab that pads after a comma, splits nothing.
    inner = (re.sub(r"[,;|]\t+", ",", s).strip(" \t;|") for s in lines)
    counts = Counter(line.count(separator) for line in inner)
    return max((counts[marks] for marks in counts if marks), default=0)


def _requoted(text: str, separator: str) -> str:
    """Put in quotation marks each cell that only begins with a quotation."""
    end = re.escape(separator) + r"\n"
    whole = rf'"(?:[^"]++|"")*+"(?= *+(?![^{end}]))'
    begun = rf'"[^"{end}]*+"[^{end}]++'  # As in: "Iron" Mike
    cell = rf"(?<![^{end}]) *+(?:({whole}) *|({begun}))"
    return re.sub(cell, lambda m: m[1] or _in_quotes(m[2]), text)


def _in_quotes(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def _split_rows(text: str, separator: str) -> Iterator[list[str]]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    lines = io.StringIO(_requoted(text, separator) if '"' in text else text)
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
