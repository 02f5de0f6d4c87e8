"""The cells of Excel's old .xls workbooks, read in a process of its own.

A small damaged file can make the reader loop, or ask for gigabytes. So
`xls_process.py` runs it within limits of time and memory.
"""

import pickle
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from cardsite.refusals import TooLarge
from cardsite.tables.archive import ADVICE
from cardsite.tables.display import cell_text
from cardsite.tables.sheets import Anchor, Cell

MAX_SECONDS = 20
MAX_MEMORY = 256 * 2**20
SCRIPT = Path(__file__).with_name("xls_process.py")


class XlsWorkbook:
    def __init__(self, data: bytes) -> None:
        self._sheets = pickle.loads(_run_reader(data))
        self.titles = list(self._sheets)

    def pictures(self, title: str) -> list[Anchor]:
        """None, since no reader of this old format finds them."""
        return []

    def cells(self, title: str) -> Iterator[Cell]:
        for y, x, value, number_format in self._sheets[title]:
            yield Cell(y, x, cell_text(value, number_format))


def _run_reader(data: bytes) -> bytes:
    command = [sys.executable, "-P", str(SCRIPT), str(MAX_MEMORY)]
    try:
        return subprocess.check_output(
            command, input=data, stderr=subprocess.DEVNULL, timeout=MAX_SECONDS
        )
    except subprocess.TimeoutExpired as error:
        raise TooLarge(f"The workbook takes too long. {ADVICE}") from error
