from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.refusals import Refusal
from cardsite.tables import read_table, split_text, write_csv
from trumps.rules.importing import Choices, Preview, warnings_for, wording
from trumps.rules.importing.columns import Doubt
from trumps.rules.importing.entries import Fault
from trumps.rules.importing.figures import Note
from trumps.rules.packs.exporting import pack_rows
from trumps.rules.packs.pack import Pack, PackCard, Stat

CLEAN = "Name,Mass (kg),Legs\nOwl,1.5,2\nElk,1200,4\nEel,3,0\n"


def read(text, **choices):
    preview = Preview(split_text(text), Choices(**choices))
    return preview.pack("Animals"), " ".join(warnings_for(preview))


def column(*cells, header="Size", **choices):
    lines = [f"Card {n}\t{cell}\t{n}" for n, cell in enumerate(cells)]
    text = "\n".join([f"Name\t{header}\tLegs", *lines])
    pack, warnings = read(text, **choices)
    return [card.values[0] for card in pack.cards], pack.stats[0], warnings


def test_a_clean_table_becomes_a_pack_without_a_warning():
    pack, warnings = read(CLEAN)
    assert pack.stats == (Stat("Mass", "kg"), Stat("Legs"))
    assert pack.cards[0] == PackCard("Owl", (1.5, 2))
    assert (len(pack.cards), warnings) == (3, "")


@pytest.mark.parametrize(
    ("odd", "how"),
    [
        ("c. 7 kg", "as exact"),
        ("7 ± 1 kg", "without the margin of error"),
        ("7 kg*", "without the footnote mark"),
        ("7,5 kg", "with the other decimal mark, a comma"),
        ("7", "as being in “kg”, like the rest"),
    ],
)
def test_a_note_names_its_first_cell_and_counts_the_rest(odd, how):
    usual = ["1.5 kg", "2.5 kg", "3.5 kg"]
    one, two = (column(*usual, *[odd] * n)[2] for n in (1, 2))
    assert one == f"In “Size”, B5 “{odd}” was read {how}."
    assert two == f"In “Size”, B5 “{odd}” and 1 more were read {how}."


def test_every_note_doubt_and_fault_has_its_sentences():
    assert {*wording.NOTE_ON_ONE} == {*wording.NOTE_ON_SEVERAL} == {*Note}
    assert (
        {*wording.DOUBT_TO_CORRECT} == {*wording.DOUBT_AS_WARNING} == {*Doubt}
    )
    assert {*wording.FAULT_OF_NAMED, *wording.FAULT_OF_UNNAMED} == {*Fault}


AS_SAVED = {
    "a title": "Animals\nMade in 2024,\n\n" + CLEAN,
    "notes above": "Class,Year four\nTerm,2\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,\n\n"),
    "a margin": "," + CLEAN.replace("\n", "\n,"),
    "a repeated header": CLEAN.replace("Eel", "Name,Mass (kg),Legs\nEel"),
    "a total and a source": CLEAN + "Total,1204.5,6\nSource: a book",
    "decimal commas": "Name;Mass (kg);Legs\nOwl;1,5;2\nElk;1.200;4\nEel;3;0",
    "thousands": CLEAN.replace("1200", '"1,200"'),
    "cell units": "Name,Mass,Legs\nOwl,1.5 kg,2\nElk,1200kg,4\nEel,3 KG,0",
    "a row of units": CLEAN.replace(" (kg),Legs", ",Legs\n,kg,-"),
    "ids, links and text": (
        "No.,Kind,Name,Mass (kg),photo,Legs,zooId\n"
        "1,bird,Owl,1.5,https://example.org/1,2,71\n"
        "2,deer,Elk,1200,https://example.org/2,4,72\n"
        "3,fish,Eel,3,https://example.org/3,0,73"
    ),
    "a count": ",Beast,Mass (kg),Legs\n0,Owl,1.5,2\n1,Elk,1200,4\n2,Eel,3,0",
    "names last": "Mass (kg),Legs,Beast\n1.5,2,Owl\n1200,4,Elk\n3,0,Eel",
    "cards in columns": "Stat,Owl,Elk,Eel\nMass (kg),1.5,1200,3\nLegs,2,4,0",
}


@pytest.mark.parametrize("habit", AS_SAVED)
def test_a_table_as_people_save_it_gives_the_same_pack(habit):
    pack, clean = read(AS_SAVED[habit])[0], read(CLEAN)[0]
    assert (pack.stats, pack.cards) == (clean.stats, clean.cards)


def test_units_down_the_side_show_that_the_cards_are_in_columns():
    pack, warnings = read(
        "Rocks\n;Ore;Gem\nWidth (km);4879;12,104\nPull (m/s2);3.7;8.9"
    )
    assert pack.cards[1] == PackCard("Gem", (12104, 8.9))
    assert "Each column was read as a card" in warnings


def test_brackets_in_names_do_not_turn_the_table():
    pack, _ = read("Car,Speed,Seats\nKa (Ford),155,4\nUp (VW),160,4")
    assert pack.cards[0].name == "Ka (Ford)"


def test_one_stat_with_units_does_not_turn_the_table():
    pack, _ = read("Name,Price,Shop\nPen,$2,Ink & Co\nCar,$9500,Wheels")
    assert pack.stats == (Stat("Price", "$"),)


def test_a_lone_number_among_notes_does_not_make_them_a_stat():
    pack, _ = read("Name,Legs,Note\nOwl,2,wise\nElk,4,5 stars")
    assert pack.stats == (Stat("Legs"),)


def test_millions_are_not_compared_with_numbers_of_millions():
    assert column("5 million", "12", "7")[0] == [5_000_000, 12, 7]
    in_millions = column("5 million", "12", "7", header="People (millions)")
    assert in_millions[0] == [None, 12, 7]


def test_further_header_rows_say_which_way_wins():
    pack, warnings = read(
        "name,reign,crowned\n,higher,lower\n,Years as king,Age when crowned\n"
        "Ada,20,38\nBo,13,30"
    )
    assert pack.stats == (Stat("reign"), Stat("crowned", lower_wins=True))
    assert warnings == ""


def test_years_can_be_headers():
    pack, _ = read("Town,2023,2024\nAsh,510,520\nElm,90,85")
    assert [stat.name for stat in pack.stats] == ["2023", "2024"]


def test_a_table_without_a_header_keeps_its_first_card():
    pack, warnings = read("Owl,2,1999\nElk,4,2001")
    assert (pack.cards[0].name, pack.stats[0].name) == ("Owl", "Column B")
    assert "No header row" in warnings


def test_a_gap_is_a_missing_value():
    values, _, warnings = column("", "n/a", "Unknown", "0", "5")
    assert (values, warnings) == ([None, None, None, 0, 5], "")


@pytest.mark.parametrize("cell", ["1963 to 1966", "1960s", "5k", "2 lb"])
def test_a_cell_unlike_the_rest_is_named_and_counts_as_missing(cell):
    values, _, warnings = column("1950", cell, "1970")
    assert values == [1950, None, 1970]
    assert f"B3 “{cell}”" in warnings


def test_a_year_bc_is_negative_and_says_so():
    values, _, warnings = column("30,000 BC", "1963", decimal=".")
    assert values == [-30000, 1963]
    assert "B2 “30,000 BC” was read as a negative year" in warnings


def test_a_cell_in_another_unit_than_the_headers_is_not_compared():
    values, _, warnings = column("2", "500 g", "3 kg", header="Mass (kg)")
    assert values == [2, None, 3]
    assert "B3 “500 g” is not simply in “kg”" in warnings


def test_a_bare_number_takes_the_others_unit_but_not_their_scale():
    assert column("5 kg", "6", "7 kg")[0] == [5, 6, 7]
    assert column("5k", "800", "7k")[0] == [5, None, 7]


def test_letters_that_mark_some_numbers_are_passed_over():
    values, stat, warnings = column("14.2R", "16.0R", "23.4V±0.2", "5.0")
    assert (values, stat.unit) == ([14.2, 16, 23.4, 5], "")
    assert "B2 “14.2R” and 2 more were read without the letter" in warnings


def test_a_decimal_mark_that_nothing_settles_is_asked_about():
    with pytest.raises(Refusal, match="B3 “1,234” is 1234 if") as refusal:
        column("7", "1,234")
    assert refusal.value.field == "decimal"
    assert column("7", "1,234", decimal=",")[0] == [7, 1.234]
    assert column("7", "1,234", decimal=".")[0] == [7, 1234]


def test_a_file_separated_by_commas_has_decimal_points_and_says_so():
    pack, warnings = read("Name,Size\nA,1.234\nB,2")
    assert pack.cards[0].values == (1.234,)
    assert "B2 “1.234”" in warnings


def test_every_cell_of_a_long_column_is_checked():
    cells = ["1,500", "0,5", *["7"] * 400, "6 to 8", "9"]
    values, _, warnings = column(*cells)
    assert (values[0], values[-2]) == (1.5, None)
    assert "B404 “6 to 8”" in warnings


def test_a_lone_decimal_comma_among_points_is_pointed_out():
    assert "B4 “12,34” was read with" in column("1.5", "2.5", "12,34")[2]


def test_of_more_than_12_usable_columns_the_first_12_are_taken():
    header = ",".join(f"Stat {n}" for n in range(14))
    pack, warnings = read(f"Name,{header}\nA{',1' * 14}\nB{',2' * 14}")
    assert pack.stats[-1].name == "Stat 11"
    assert "first 12 were taken, but not “Stat 12”, “Stat 13”" in warnings


def test_unused_columns_are_listed_by_why_and_only_the_first_20():
    notes = ",".join(f"Note {n}" for n in range(23))
    _, warnings = read(
        f"Name,Size,Wild,{notes}\nA,1,yes{',red' * 23}\nB,2,no{',tan' * 23}"
    )
    assert "Columns of yes and no were not used as stats: “Wild”." in warnings
    assert "Columns of text were not used as stats: “Note 0”, " in warnings
    assert "“Note 19”. Likewise 3 more." in warnings


@pytest.mark.parametrize(
    ("row", "warning"),
    [
        ("Yak,,", "Row 5 (“Yak”) has no values"),
        (",5,4", "Row 5 has no name"),
        ("Owl,5,4", "2 cards are named “Owl”"),
        ("Yak,1,200,4", "D5 “4” lies beyond the last header"),
        ("Y" * 81 + ",5,4", "name cut to 80"),
    ],
)
def test_an_odd_row_is_pointed_out(row, warning):
    pack, warnings = read(CLEAN + row)
    assert warning in warnings
    assert len(pack.stats) == 2


def test_stats_with_one_name_are_numbered():
    pack, _ = read("Name,Size (m),Size (ft)\nA,1,3\nB,2,7")
    assert [stat.name for stat in pack.stats] == ["Size", "Size 2"]


def test_every_guess_can_be_corrected():
    pack, _ = read(
        "Old list\nName,Owl,Elk\nLatin,Strix,Alces\nLegs,2,four\nFlies,yes,no",
        header_row=2,
        transpose=True,
        name_column="latin",
        stats=["Flies, row 4"],
        lower_wins=["Legs"],
        labels={"Flies": "Flight"},
        units={"Legs": "legs"},
        cells={"C4": "4"},
    )
    assert pack.stats == (Stat("Flight"), Stat("Legs", "legs", True))
    assert pack.cards == (PackCard("Strix", (1, 2)), PackCard("Alces", (0, 4)))


@pytest.mark.parametrize(
    ("text", "choices", "cause"),
    [
        ("", {}, "not a table of cards"),
        ("Owl\nElk\nEel", {}, "not a table of cards"),
        ("Name,Kind\nOwl,bird\nElk,deer", {}, "No column of numbers"),
        ("Name,Legs\nOwl,2", {}, "2 to 2,000 cards, not 1"),
        (CLEAN, {"stats": ["Wings"]}, "no column “Wings”. Choose from “Name”"),
        (CLEAN, {"cells": {"Z9": "1"}}, "no cell “Z9”"),
        (CLEAN, {"header_row": 9}, "Row 9 is empty"),
    ],
)
def test_what_cannot_be_a_pack_is_refused_with_its_cause(text, choices, cause):
    with pytest.raises(Refusal, match=cause):
        read(text, **choices)


CELLS = [
    "",
    "Name",
    "Owl",
    "Total",
    "lower",
    "n/a",
    "7",
    "1,234",
    "5 kg",
    "no",
]


@given(
    st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=6),
    st.sampled_from([None, True, False]),
    st.sampled_from([None, 0, 2]),
)
def test_any_table_gives_a_pack_or_a_refusal(rows, transpose, header_row):
    text = "sep=;\n" + "\n".join(map(";".join, rows))
    with suppress(Refusal):
        pack, _ = read(text, transpose=transpose, header_row=header_row)
        values = {value for card in pack.cards for value in card.values}
        assert values <= {None, 7, 1234, 1.234, 5}


NUMBERS = st.integers(-(10**9), 10**9).map(lambda n: n / 1000)
CARDS = st.builds(
    PackCard,
    st.sampled_from(["Owl", "=1+1", "-5", "Crème; brûlée", 'A "b", c', "007"]),
    st.tuples(NUMBERS, NUMBERS | st.none()),
)


@given(st.lists(CARDS, max_size=5))
def test_an_exported_pack_imports_as_the_same_pack(cards):
    stats = (Stat("Mass", "10²¹ kg"), Stat("Price", "€", lower_wins=True))
    fixed = (PackCard("Sun", (2e30, 1e-9)), PackCard("Ice", (1.234, 2)))
    pack = Pack("Things", stats, (*cards, *fixed))
    table = read_table(write_csv(pack_rows(pack)))
    assert Preview(table, Choices()).pack("Things") == pack


@pytest.mark.parametrize(
    ("card", "stat", "value"),
    [
        ("Total", Stat("Legs"), 4),
        ("Elk", Stat("id"), 4),
        ("Elk", Stat("Name"), 4),
        ("Elk", Stat("Goals (home)"), 4),
        ("Elk", Stat("Goals (home)", "a (b)", lower_wins=True), 4),
        ("Elk", Stat("weight_kg"), 4),
        ("Elk", Stat("Golf, lower wins"), 4),
        ("Elk", Stat("2024"), 4),
        ("Elk", Stat("Not filled in yet"), None),
    ],
)
def test_an_export_keeps_what_an_import_would_guess_wrong(card, stat, value):
    cards = (PackCard(card, (1, value)), PackCard("Owl", (2, value)))
    pack = Pack("Things", (Stat("Mass"), stat), cards)
    table = read_table(write_csv(pack_rows(pack)))
    assert Preview(table, Choices()).pack("Things") == pack


@pytest.mark.parametrize("decimal", ["", ".", ","])
def test_a_year_is_whole_whatever_the_decimal_mark(decimal):
    years = ("30,000 BC", "9.000 BCE", "AD 600", "1,066 AD")
    assert column(*years, decimal=decimal)[0] == [-30000, -9000, 600, 1066]


def test_scores_under_names_with_brackets_are_not_turned():
    pack, _ = read(
        "name;size;charm;pluck\nOtter (cub);4;5;4\nOtter (adult);8;9;8\n"
        "Hare (cub);1;2;1"
    )
    assert [stat.name for stat in pack.stats] == ["size", "charm", "pluck"]
    assert pack.cards[0].name == "Otter (cub)"


def test_brackets_that_may_hold_units_are_pointed_out():
    _, warnings = read("Beast,Ox,Yak\nMass (stone),150,120\nHorns (pairs),1,1")
    assert "If its brackets hold units" in warnings


def test_a_year_is_no_unit_and_the_lowest_rank_wins():
    pack, warnings = read("Rank,Town,People (2023)\n1,Ash,900\n2,Elm,80")
    assert pack.stats == (Stat("Rank", "", True), Stat("People (2023)"))
    assert warnings == "“Rank” is a rank, so the lowest wins."
    assert not column("1", "2", header="Rank (higher wins)")[1].lower_wins


def test_nothing_is_read_into_the_headers_of_an_export():
    rows = [["Name", "Rank", "Pay (2023)"], ["Ada", 1, 5], ["Bo", 2, 7]]
    pack = Preview(read_table(write_csv(rows)), Choices()).pack("Army")
    assert pack.stats == (Stat("Rank"), Stat("Pay", "2023"))


LEAGUE = (
    "Rank,Town,People\n1,Ash,9\n2,Elm,8\n3,Yew,1\n,World,18\n,Total,18\n"
    "Source: us,,"
)


def test_a_footer_is_not_asked_about_and_a_likely_total_is_named():
    preview = Preview(split_text(LEAGUE), Choices())
    assert preview.doubts == []
    assert "Row 5 (“World”) may sum up" in " ".join(warnings_for(preview))


def test_any_row_can_be_dropped_and_a_total_kept():
    pack, _ = read(LEAGUE, drop=["world", "row 2"], keep=["Total"])
    assert [card.name for card in pack.cards] == ["Elm", "Yew", "Total"]
    with pytest.raises(Refusal, match="no card or row “Oak”"):
        read(LEAGUE, drop=["Oak"])


def test_a_description_becomes_each_cards_line_of_text():
    text = f"Description,Beast,Legs\nHoots.,Owl,2\n{'x' * 200},Elk,4\n,Eel,0"
    pack, warnings = read(text)
    assert [c.note for c in pack.cards] == ["Hoots.", "x" * 159 + "…", ""]
    assert warnings.startswith("Lines of text were cut to 160 characters")
    assert read(text, note_column="")[0].cards[0] == PackCard("Owl", (2,))
    table = read_table(write_csv(pack_rows(pack)))
    assert Preview(table, Choices()).pack("Animals") == pack
