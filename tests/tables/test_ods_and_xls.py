import io
import struct
from datetime import date, time
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import xlwt

from cardsite.refusals import TooLarge
from cardsite.tables import Unreadable, read_table, xls

NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "style", "table", "text")
)
HIDING_STYLE = (
    '<style:style style:name="off">'
    '<style:table-properties table:display="false"/></style:style>'
)


def ods(*sheets):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        content = HIDING_STYLE + "".join(sheets)
        archive.writestr(
            "content.xml", f"<office:body {NAMESPACES}>{content}</office:body>"
        )
    return file.getvalue()


def sheet(*rows, name="One", style="on"):
    attributes = f'table:name="{name}" table:style-name="{style}"'
    return f"<table:table {attributes}>{''.join(rows)}</table:table>"


def row(*cells, times=1):
    repeat = f'table:number-rows-repeated="{times}"'
    return f"<table:table-row {repeat}>{''.join(cells)}</table:table-row>"


def cell(shown="", kind="string", value="", times=1):
    stored = "date-value" if kind == "date" else "value"
    return (
        f'<table:table-cell office:value-type="{kind}" office:{stored}='
        f'"{value}" table:number-columns-repeated="{times}">'
        f"<text:p>{shown}</text:p></table:table-cell>"
    )


@pytest.mark.parametrize(
    ("stored", "text"),
    [
        (cell("Barn<text:s/>owl"), "Barn owl"),
        (cell("1,23", "float", 1.234), "1.2340"),
        (cell("1.200 km²", "float", 1200), "1200 km²"),
        (cell("1.2M", "float", 1_200_000), "1200000"),
        (cell("£5.50", "currency", 5.5), "£5.5"),
        (cell("48 %", "percentage", 0.48), "48%"),
        (cell("07/02/69", "date", "1969-07-02"), "1969-07-02"),
        (cell("22:30", "time"), "22:30"),
    ],
)
def test_an_ods_cell_becomes_text_with_one_meaning(stored, text):
    assert read_table(ods(sheet(row(stored)))).rows == [[text]]


def test_runs_of_ods_cells_are_spread_out_but_a_far_corner_is_left():
    data = ods(
        sheet(
            row(cell("a", times=2), cell(times=16_000), cell("x"), times=2),
            row(cell(times=16_384), times=10**6),
            row(cell("x")),
        )
    )
    assert read_table(data).rows == [["a", "a"]] * 2


def test_a_small_ods_file_cannot_fill_the_memory():
    with pytest.raises(TooLarge, match="2,000 rows"):
        read_table(ods(sheet(row(cell("a", times=200), times=10**9))))


def test_any_visible_ods_sheet_can_be_chosen():
    data = ods(
        sheet(row(cell("a")), name="Old", style="off"),
        sheet(row(cell("b"))),
        sheet(row(cell("c")), name="Two"),
    )
    assert read_table(data).sheets == ("One", "Two")
    assert read_table(data, sheet="Two").rows == [["c"]]


def xls_of(*cells):
    book, file = xlwt.Workbook(), io.BytesIO()
    book.add_sheet("Old").visibility = 1
    page = book.add_sheet("One")
    for y, x, value, codes in cells:
        page.write(y, x, value, xlwt.easyxf(num_format_str=codes))
    book.save(file)
    return file.getvalue()


def test_xls_cells_become_text_and_a_far_corner_is_left():
    data = xls_of(
        (0, 0, "Żółw", "General"),
        (0, 1, 0.48, "0%"),
        (0, 2, 1200, '0" km²"'),
        (1, 0, date(1969, 7, 20), "dd/mm/yy"),
        (1, 1, time(22, 30), "h:mm"),
        (1, 2, True, "General"),
        (65_535, 255, "x", "General"),
    )
    assert read_table(data).rows == [
        ["Żółw", "48%", "1200 km²"],
        ["1969-07-20", "22:30", "True"],
    ]


def test_a_damaged_xls_file_is_refused():
    data = bytearray(xls_of((0, 0, "a", "General")))
    struct.pack_into("<i", data, 48, 10**6)  # Where its directory begins.
    with pytest.raises(Unreadable, match="damaged or has a password"):
        read_table(bytes(data))


def test_the_xls_reader_is_held_to_its_time(monkeypatch):
    monkeypatch.setattr(xls, "MAX_SECONDS", 0)
    with pytest.raises(TooLarge, match="takes too long"):
        read_table(xls_of())


@pytest.mark.skipif(xls.sys.platform != "linux", reason="Needs RLIMIT_AS.")
def test_the_xls_reader_is_held_to_its_memory(monkeypatch):
    data = xls_of((65_535, 0, "a", "General"))
    monkeypatch.setattr(xls, "MAX_MEMORY", 2**20)
    with pytest.raises(Unreadable):
        read_table(data)
