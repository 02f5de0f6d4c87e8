import io
from datetime import date, time, timedelta
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from cardsite.refusals import Refusal, TooLarge
from cardsite.tables import Unreadable, read_table

ROWS = [["Name", "Legs"], ["Ant", "6"], ["Owl", "2"]]


def book_of(rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def with_part(content, method=ZIP_DEFLATED):
    file = io.BytesIO(saved(book_of(ROWS)))
    with ZipFile(file, "a", method, compresslevel=1) as archive:
        archive.writestr("xl/more.xml", content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (7, "General", "7"),
        (0.1 + 0.2, "General", "0.3"),
        (1e-7, "General", "0.0000001"),
        (1.234, "General", "1.2340"),
        (0.07, "0%", "7%"),
        (7, '0"%"', "7%"),
        (48, "0.0_%", "48"),
        (1200, '#,##0" km²"', "1200 km²"),
        (1200, r"0\ \k\m\/\h", "1200 km/h"),
        (5.5, "[$€-407]#,##0.00;[Red]-0.00", "€5.5"),
        (5.5, r"#,##0.00\ [$€-40C]", "5.5 €"),
        (-5, r'_("$"* #,##0_);_("$"* \(#,##0\)', "$-5"),
        (1_200_000, '0.0,,"M"', "1200000"),
        (5551234, "000-0000", "5551234"),
        (1500, "0.00E+00", "1500"),
        (time(22, 30), "h:mm", "22:30"),
        (time(0, 1, 23, 400_000), "mm:ss.0", "1:23.4"),
        (timedelta(hours=26, seconds=9), "[h]:mm:ss", "26:00:09"),
        (date(1969, 7, 20), "d mmm yyyy", "20 Jul 1969"),
        ("Top_x000D_ speed", "General", "Top  speed"),
        (date(1969, 7, 20), "yyyy-mm-dd", "1969-07-20"),
        (True, "General", "True"),
    ],
)
def test_a_cell_becomes_text_with_one_meaning(value, number_format, text):
    book = book_of([[value]])
    book.active["A1"].number_format = number_format
    assert read_table(saved(book)).rows == [[text]]


def test_cover_sheets_and_hidden_sheets_are_passed_over():
    book = book_of(ROWS)
    book.active.title = "Animals"
    book.create_sheet("Cover", 0).append(["My animals"])
    old = book.copy_worksheet(book["Animals"])
    old.sheet_state = "hidden"
    book.move_sheet(old, -1)
    table = read_table(saved(book))
    assert (table.rows, table.sheet) == (ROWS, "Animals")


def test_any_visible_sheet_can_be_chosen_and_the_one_read_is_named():
    book = book_of(ROWS)
    for n in range(7):
        book.create_sheet(f"Term {n}").append([n])
    first = read_table(saved(book))
    assert first.warnings == ["Only the sheet “Sheet” was read."]
    assert first.sheets == tuple(book.sheetnames)
    assert read_table(saved(book), sheet="term 6").rows == [["6"]]
    with pytest.raises(Refusal, match=r"no sheet “X”.+ from “Sheet”, "):
        read_table(saved(book), sheet="X")


def test_formulas_saved_without_their_results_are_named():
    table = read_table(saved(book_of([*ROWS, ["Elk", "=2*2"]])))
    assert "formulas, such as the one in cell B4" in table.warnings[0]
    with pytest.raises(Unreadable, match="results of its formulas"):
        read_table(saved(book_of([["=2*2"]])))


def test_strict_open_xml_is_named():
    strict = b"<!-- http://purl.oclc.org/ooxml/officeDocument -->"
    with pytest.raises(Unreadable, match="Strict Open XML"):
        read_table(with_inserted("_rels/.rels", b"</Relationships>", strict))


def test_a_stray_cell_in_the_far_corner_is_left_there():
    book = book_of(ROWS)
    book.active["XFD1048576"] = "x"
    assert read_table(saved(book)).rows == ROWS


def test_a_sheet_that_is_too_wide_is_refused():
    with pytest.raises(TooLarge, match="200 columns"):
        read_table(saved(book_of([range(201)])))


def test_a_workbook_that_unpacks_past_50_mb_is_refused():
    with pytest.raises(TooLarge, match="50 MB"):
        read_table(with_part(bytes(51 * 2**20)))


def test_a_workbook_with_more_cells_than_any_table_is_refused():
    with pytest.raises(TooLarge, match="2,000 rows of 200 columns"):
        read_table(with_part(b"<c/>" * 2_000_001))


def with_inserted(part, before, content):
    source, file = ZipFile(io.BytesIO(saved(book_of(ROWS)))), io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name in source.namelist():
            added = content if name == part else b""
            data = source.read(name).replace(before, added + before, 1)
            archive.writestr(name, data)
    return file.getvalue()


@pytest.mark.parametrize(
    ("part", "before", "element"),
    [
        ("xl/styles.xml", b"</cellXfs>", b"<xf/>"),
        ("xl/worksheets/sheet1.xml", b"</row>", b"<c/>"),
    ],
)
def test_a_small_workbook_cannot_fill_the_memory(part, before, element):
    with pytest.raises(TooLarge, match="too many styles or columns"):
        read_table(with_inserted(part, before, element * 100_001))


def test_as_many_cells_spread_over_rows_are_read():
    rows = (b"<row>" + b"<c/>" * 200 + b"</row>") * 501
    data = with_inserted("xl/worksheets/sheet1.xml", b"</sheetData>", rows)
    assert read_table(data).rows == ROWS


def test_one_long_text_shown_in_many_cells_is_refused():
    with pytest.raises(TooLarge, match="10 million characters"):
        read_table(saved(book_of([["x" * 30_000] * 200] * 2)))


def test_a_compression_that_no_spreadsheet_uses_is_refused():
    with pytest.raises(Unreadable, match="not an"):
        read_table(with_part(b"x", ZIP_BZIP2))


def test_a_damaged_workbook_is_refused():
    with pytest.raises(Unreadable, match="damaged"):
        read_table(saved(book_of(ROWS))[:900])
