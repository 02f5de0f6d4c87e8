"""How an import's CPU time grows with its table, and how soon it refuses.

Run from the project's root: python -m benchmarks.pack_import
"""

import io
import time
from contextlib import suppress
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from cardsite.refusals import TooLarge
from cardsite.tables import read_table, write_csv
from trumps.rules.importing import Choices, Preview, warnings_for

Rows = list[list[object]]


def make_rows(cards: int, stats: int) -> Rows:
    rng = Random(1)
    rows: Rows = [["Name", *(f"Stat {n}" for n in range(stats))]]
    for card in range(cards):
        values = (rng.randrange(10**6) / 100 for _ in range(stats))
        rows.append([f"Card {card}", *values])
    return rows


def as_workbook(rows: Rows) -> bytes:
    book, file = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


def oversized_workbook() -> bytes:
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(60 * 2**20))
    return file.getvalue()


def cpu_seconds(data: bytes) -> float:
    start = time.process_time()
    with suppress(TooLarge):
        preview = Preview(read_table(data), Choices())
        preview.pack("Timed")
        warnings_for(preview)
    return time.process_time() - start


def main() -> None:
    base = write_csv(make_rows(200, 12))
    files = {
        "CSV, 200 cards × 12 stats": base,
        "CSV, 2,000 × 12": write_csv(make_rows(2000, 12)),
        "CSV, 2,000 × 199": write_csv(make_rows(2000, 199)),
        "xlsx, 2,000 × 12": as_workbook(make_rows(2000, 12)),
        "xlsx, 2,000 × 199": as_workbook(make_rows(2000, 199)),
        "Refused: 5 MB of rows": b"Card,1,2\n" * 550_000,
        "Refused: 60 MB unpacked": oversized_workbook(),
    }
    unit = min(cpu_seconds(base) for _ in range(5))
    for name, data in files.items():
        seconds = cpu_seconds(data)
        print(f"{name:28}{seconds:7.3f} s{seconds / unit:8.1f}×")


if __name__ == "__main__":
    main()
