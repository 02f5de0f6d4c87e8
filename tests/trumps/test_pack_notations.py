"""Values that are shown as typed, and compared by what they are worth."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.refusals import Refusal
from cardsite.tables import read_table, split_text, write_csv
from trumps.rules.importing import Choices, Preview, warnings_for
from trumps.rules.packs.exporting import pack_rows
from trumps.rules.packs.file_names import file_stem, pack_name_of
from trumps.rules.packs.numbers import NumberStyle
from trumps.rules.packs.pack import Pack, PackCard, Stat
from trumps.rules.packs.typed import ValueReader, typed_values


def preview_of(cells, /, header="Size", **choices):
    lines = [f"Card {n}\t{cell}\t{n}" for n, cell in enumerate(cells)]
    text = "\n".join([f"Name\t{header}\tLegs", *lines])
    return Preview(split_text(text), Choices(**choices))


def pack_of(cells, /, **options):
    return preview_of(cells, **options).pack("Things")


def values_of(pack):
    return [card.values[0] for card in pack.cards]


def texts_of(pack):
    return [" ".join(pack.show(card, 0)).strip() for card in pack.cards]


def exported_and_imported(pack):
    table = read_table(write_csv(pack_rows(pack)))
    return Preview(table, Choices()).pack(pack.name)


def reader_for(cells, **options):
    pack = pack_of(cells, **options)
    return ValueReader(pack.stats[0], pack.number_style, typed_values(pack, 0))


COLUMNS = [
    {"5'6\"": 5.5, "6′ 3″": 6.25, "4 ft 9 in": 4.75, "6 ft": 6, "5’3": 5.25},
    {"22:30": 1350, "7:05": 425, "10:15 pm": 1335, "12 am": 0},
    {"1:23.4": 83.4, "58.3": 58.3, "1:02,5": 62.5},
    {"2:01:09": 7269, "59:30": 3570},
    {"1h 30m": 5400, "45m": 2700, "2 min 5 s": 125},
    {"1969-07-20": 19690720, "4 Oct 1957": 19571004, "May 5, 1961": 19610505},
    {"01/02/2015": 20150201, "25/12/2014": 20141225, "3.4.2016": 20160403},
    {"01/02/2015": 20150102, "12/25/2014": 20141225},
    {"7/10": 0.7, "4/5": 0.8, "9.5 out of 10": 0.95},
    {"★★★★": 4, "★★☆☆☆": 2, "⭐️⭐️⭐️½": 3.5, "0": 0},
    {"£1.2k": 1200, "£900": 900, "£3.50": 3.5},
    {"£12m": 12_000_000, "£1.1bn": 1_100_000_000},
    {"1.2M": 1_200_000, "850K": 850_000, "900": 900},
    {"1.43bn": 1_430_000_000, "340m": 340_000_000, "375,000": 375_000},
    {"30,000 BC": -30_000, "AD 600": 600, "1963": 1963},
]


@pytest.mark.parametrize("column", COLUMNS, ids=" ".join)
def test_a_value_is_shown_as_typed_and_survives_an_export(column):
    pack = pack_of(column)
    assert values_of(pack) == list(column.values())
    assert texts_of(pack) == list(column)
    assert exported_and_imported(pack) == pack
    assert Pack.from_data(pack.to_data()) == pack


@pytest.mark.parametrize("column", COLUMNS, ids=" ".join)
def test_a_value_typed_for_one_card_reads_as_it_would_in_the_sheet(column):
    reader = reader_for(column)
    assert {text: reader.read(text).value for text in column} == column


def test_a_first_card_without_plain_numbers_is_no_header():
    text = "Who,Tall,Bed\nAna,5'6\",22:30\nBo,6'1\",23:15"
    pack = Preview(split_text(text), Choices()).pack("Us")
    assert [card.name for card in pack.cards] == ["Ana", "Bo"]
    assert pack.stats == (Stat("Tall"), Stat("Bed"))


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["340m", "68m", "375,000"], [340, 68, None]),
        (["340 m", "68 m", "375,000"], [340, 68, None]),
        (["340 m", "68 m", "90"], [340, 68, 90]),
        (["100m", "800m", "5k"], [100, 800, None]),
        (["5'6\"", "6'", "170"], [5.5, 6, None]),
        (["22:30", "23:15", "22.30"], [1350, 1395, None]),
        (["7/10", "6/10", "8"], [0.7, 0.6, None]),
        (["★★", "★", "☆☆☆"], [2, 1, None]),
        (
            ["1 May 2020", "2 May 2020", "31 Feb 2020"],
            [20200501, 20200502, None],
        ),
        (["12", "14", "3:45"], [12, 14, None]),
    ],
)
def test_a_cell_that_could_be_on_another_scale_is_asked_about(cells, values):
    preview = preview_of(cells, decimal=".")
    assert values_of(preview.pack("Things")) == values
    assert len(preview.doubts) == values.count(None)


def test_a_correction_may_carry_the_unit_that_the_rest_leave_out():
    heights = ["8849", "6100 to 6200", "5895"]
    pack = pack_of(heights, decimal=".", cells={"B3": "6,190 m"})
    assert values_of(pack) == [8849, 6190, 5895]
    assert values_of(pack_of(heights, cells={"B3": "6k"}))[1] is None


def test_dates_whose_order_nothing_shows_are_asked_about():
    dates = ["01/02/2015", "03/04/2016"]
    with pytest.raises(Refusal, match="B2 “01/02/2015”") as refusal:
        pack_of(dates, can_ask=True)
    assert refusal.value.field == "date_order"
    for order, first in [("day", 20150201), ("month", 20150102)]:
        pack = pack_of(dates, date_order=order)
        assert values_of(pack)[0] == first
        assert exported_and_imported(pack) == pack


def test_such_dates_are_left_out_where_nobody_can_be_asked():
    preview = preview_of(["01/02/2015", "03/04/2016"])
    assert preview.pack("Things").stats == (Stat("Legs"),)
    assert "Choose the order of dates" in warnings_for(preview)[0]


@pytest.mark.parametrize(
    ("cells", "texts"),
    [
        (["15 000", "7"], ["15\u00a0000", "7"]),
        (["15000", "7,5"], ["15\u00a0000", "7,5"]),
        (["15 000", "7.5"], ["15\u00a0000", "7.5"]),
        (["15.000", "7,5"], ["15.000", "7,5"]),
        (["15’000", "7.5"], ["15'000", "7.5"]),
        (["12,34,567", "7"], ["12,34,567", "7"]),
        (["15000", "7.5"], ["15,000", "7.5"]),
        (["£12000", "£5.5"], ["£12,000", "£5.50"]),
    ],
)
def test_a_pack_keeps_its_sheets_way_of_writing_numbers(cells, texts):
    pack = pack_of(cells)
    assert texts_of(pack) == texts
    assert exported_and_imported(pack) == pack


NUMBERS = st.integers(-(10**9), 10**9).map(lambda n: n / 1000)


@given(st.sampled_from(NumberStyle), NUMBERS, NUMBERS)
def test_numbers_in_any_style_survive_an_export_and_the_editor(style, a, b):
    cards = (PackCard("A", (a,), note="12"), PackCard("B", (b,)))
    pack = Pack("Things", (Stat("Size"),), cards, number_style=style)
    assert exported_and_imported(pack) == pack
    reader = ValueReader(pack.stats[0], style, typed_values(pack, 0))
    assert reader.read(style.show(a)).value == a


@pytest.mark.parametrize(
    ("cells", "header", "text", "typed"),
    [
        (["8849", "5895"], "Height (m)", "6,190 m", (6190, "")),
        (["8849", "5895"], "Height (m)", "n/a", (None, "")),
        (["900", "20"], "Fans", "1.2k", (1200, "1.2k")),
        (["£9", "£20"], "Price", "7", (7, "£7")),
        (["1,5", "2"], "Mass", "1,250", (1.25, "")),
    ],
)
def test_a_typed_value_is_read_like_its_stat(cells, header, text, typed):
    assert reader_for(cells, header=header).read(text) == typed


@pytest.mark.parametrize(
    ("cells", "text", "cause"),
    [
        (["5'6\"", "6'"], "170", "Write it like “5'6\"”"),
        (["170", "180"], "5'6\"", "Write it like “1234.5”"),
        (["5 kg", "6 kg"], "500 g", "is in “kg”"),
        (["5", "6"], "340m", "the stat has none"),
        (["1,5", "2"], "1.250", "Write it like “1234,5”"),
        (["2020-01-31", "2021-01-31"], "01/02/2022", "day or its month"),
    ],
)
def test_a_typed_value_unlike_its_stat_is_refused(cells, text, cause):
    with pytest.raises(Refusal, match=cause):
        reader_for(cells).read(text)


def test_removing_a_stat_keeps_the_texts_of_the_others():
    pack = Preview(split_text("Name,A,B\nX,1,7/10\nY,2,1/2"), Choices()).pack(
        "P"
    )
    changed = pack.with_stats([None, pack.stats[1], Stat("C")])
    assert changed.cards[0] == PackCard("X", (0.7, None), shown=("7/10", ""))


@pytest.mark.parametrize(
    "name",
    ["Year 5 Countries (5B)", "X-Men", "Wild animals", "AC/DC: Live?", "v1.2"],
)
def test_a_packs_name_survives_as_its_files(name):
    assert "/" not in file_stem(name)
    assert pack_name_of(f"{file_stem(name)}.csv") == name
