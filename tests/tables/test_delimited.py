import csv
import io

import pytest

from cardsite.refusals import TooLarge
from cardsite.tables import (
    Unreadable,
    decode,
    read_bytes,
    read_table,
    split_text,
    write_csv,
)

ROWS = [
    ["Name", "Größe", "Prix (€)"],
    ["Crème brûlée", "7,5", "12"],
    ["Piña, colada", "8,25", "9"],
]


def saved(rows, separator=",", newline="\r\n"):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator=newline)
    writer.writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_usual_separator_and_line_ending_is_read(separator, newline):
    table = split_text(saved(ROWS, separator, newline))
    assert (table.rows, table.separator) == (ROWS, separator)


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_usual_encoding_is_read(codec):
    assert read_table(saved(ROWS).encode(codec)).rows == ROWS


@pytest.mark.parametrize(
    "text",
    ["", "A♠ K♥ Q♦ J♣", "♠️A,♥️2", "🂡🂢🂣", '["AS","2H"]', "名前,力\n竜,9", "é"],
)
def test_text_of_any_kind_is_decoded(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize("cell", ["€500", "−89.2", "Żółw", "½"])
def test_valid_utf_8_is_always_utf_8(cell):
    table = read_table(f"Name,Price\nFiat,{cell}".encode())
    assert (table.rows[1][1], table.warnings) == (cell, [])


def test_a_file_that_is_not_unicode_says_how_it_was_read():
    table = read_table("Name,Price\nFiat,€500".encode("cp1252"))
    assert table.rows[1] == ["Fiat", "€500"]
    assert "read as Windows-1252" in table.warnings[0]
    assert "save it as CSV (UTF-8)" in table.warnings[0]


def test_utf_16_without_its_mark_is_named():
    with pytest.raises(Unreadable, match="UTF-16 without"):
        read_table(saved(ROWS).encode("utf-16-le"))


@pytest.mark.parametrize("separator", "\t;|")
@pytest.mark.parametrize("header", [[], [["City", "People"]]])
@pytest.mark.parametrize("people", ["8,900,000", "8,9", "89"])
def test_commas_within_cells_do_not_split_them(separator, header, people):
    rows = header + [[f"{city}, UK", people] for city in ("Ely", "Ayr", "Rye")]
    assert split_text("\n".join(map(separator.join, rows))).rows == rows


@pytest.mark.parametrize(
    "text",
    ["Name,Food\nOwl,mice;voles\nElk,bark;moss", "Name,\tFood\nOwl,\tmice"],
)
def test_other_marks_within_cells_do_not_split_them(text):
    assert split_text(text).rows[0] == ["Name", "Food"]


def test_the_separator_can_be_chosen():
    assert read_table(b"a,b;c\nd,e;f", separator=",").rows[0] == ["a", "b;c"]


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_cell_may_begin_with_a_quotation(separator):
    text = 'Name,Wins\n"Iron" Mike,50\n"Ray\n""Sugar"" R" ,173\nJoe,5\'6"'
    assert split_text(text.replace(",", separator)).rows[1:] == [
        ['"Iron" Mike', "50"],
        ['Ray\n"Sugar" R', "173"],
        ["Joe", "5'6\""],
    ]


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\xd0\xcf\x11\xe0\0\0\x81"]
)
def test_a_file_that_is_not_text_is_refused(data):
    with pytest.raises(Unreadable, match="Save it as CSV"):
        read_table(data)


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_title_and_empty_rows_keep_their_row_numbers(separator):
    rows = [["Desserts, by size"], [], *ROWS]
    assert split_text(saved([*rows, ["", ""], []], separator)).rows == rows


def test_excels_separator_line_is_obeyed():
    assert split_text("sep=;\na,b;c\n").rows == [[], ["a,b", "c"]]


def test_a_plain_list_is_one_column():
    rows = split_text("Ace of Spades\n2 of Clubs").rows
    assert rows == [["Ace of Spades"], ["2 of Clubs"]]


def test_cells_are_trimmed_and_fit_to_store():
    rows = split_text("a\0b , c\ud800d\n1, 2").rows
    assert rows == [["a b", "c d"], ["1", "2"]]


def test_an_open_quotation_mark_is_refused_by_line():
    with pytest.raises(Unreadable, match="Line 3"):
        split_text('a,b\nc,d\n"e,f\ng,h\ni,j\nk,l\n')


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a,1\n" * 2100, "2,000 rows"),
        ("a,1\n" + "\n" * 20_000 + "b,2", "2,000 rows"),
        (("a," * 200 + "a\n") * 2, "200 columns"),
    ],
    ids=["rows", "empty rows", "columns"],
)
def test_a_table_past_a_limit_is_refused(text, limit):
    with pytest.raises(TooLarge, match=limit):
        split_text(text)


def test_empty_cells_past_the_limits_do_not_count():
    text = ("a,1" + "," * 300 + "\n") * 2 + ",,\n" * 20_000
    assert split_text(text).rows == [["a", "1"]] * 2


def test_a_file_past_5_mb_is_not_read_to_its_end():
    file = io.BytesIO(bytes(6 * 2**20))
    with pytest.raises(TooLarge, match="5 MB"):
        read_bytes(file)
    assert file.tell() == 5 * 2**20 + 1


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1", "@SUM(1)", "\t=A1|b"])
def test_written_text_is_never_a_formula_and_reads_back(text):
    data = write_csv([["Name", "Value"], [text, -1.5]])
    assert data.decode("utf-8-sig").splitlines()[1].startswith("\"'")
    assert read_table(data).rows[1] == [text.strip(), "-1.5"]
