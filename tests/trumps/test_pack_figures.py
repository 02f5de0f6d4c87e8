import pytest

from trumps.rules.importing.figures import Note, is_missing, read_figure
from trumps.rules.importing.headers import Header, read_header
from trumps.rules.packs.numbers import NumberStyle


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("12", 12, ""),
        (".732", 0.732, ""),
        ("0,330", 0.33, ""),
        ("−5832.5", -5832.5, ""),
        ("7,52", 7.52, ""),
        ("1,234,567.8", 1234567.8, ""),
        ("1.234.567,8", 1234567.8, ""),
        ("1 234,567", 1234.567, ""),
        ("1'234", 1234, ""),
        ("12,34,567", 1234567, ""),
        ("2.004E+03", 2004, ""),
        ("6 × 10^24 kg", 6e24, "kg"),
        ("１２．５", 12.5, ""),
        ("1.5 million", 1_500_000, ""),
        ("$2bn", 2_000_000_000, "$"),
        ("-£3.50", -3.5, "£"),
        ("45%", 45, "%"),
        ("9.8 m/s2", 9.8, "m/s2"),
        ("-40 °C", -40, "°C"),
        ("79 AD", 79, ""),
    ],
)
def test_a_number_is_read_as_people_write_it(text, value, unit):
    figure = read_figure(text)
    assert (figure.value(), figure.unit) == (value, unit)
    assert not figure.is_ambiguous
    assert not figure.note


@pytest.mark.parametrize(
    ("text", "value", "note"),
    [
        ("0.384*", 0.384, Note.FOOTNOTE),
        ("12[3]", 12, Note.FOOTNOTE),
        ("170.±25.", 170, Note.MARGIN),
        ("c. 1200", 1200, Note.ROUGH),
        ("30,000 BC", -30000, Note.YEAR_BC),
        ("(3.25)", -3.25, Note.DEBIT),
        ("3.25-", -3.25, Note.DEBIT),
    ],
)
def test_a_number_with_more_to_it_carries_a_note(text, value, note):
    figure = read_figure(text)
    assert figure.value() == value
    assert figure.note is note


@pytest.mark.parametrize(
    "text",
    [
        *["1963 to 1966", "1963-66", "1 to 2", "1963 1966", "2020-01-05"],
        *["1.5.2020", "3:45", "1/2", "5 ft 11", "5'2", "<5", "100+", "1,2,3"],
        *["inf", "1e999", "#DIV/0!"],
    ],
)
def test_anything_else_is_no_number(text):
    assert read_figure(text) is None
    assert not is_missing(text)


@pytest.mark.parametrize("text", ["", "n/a", "#N/A", "Unknown*", "?", "—"])
def test_a_gap_is_missing_and_never_zero(text):
    assert is_missing(text)
    assert read_figure(text) is None


def test_three_digits_after_one_mark_can_be_read_two_ways():
    assert read_figure("12,104").readings == {".": 12104, ",": 12.104}


@pytest.mark.parametrize(
    ("text", "header"),
    [
        ("Speed (km/h)", Header("Speed", "km/h")),
        ("Speed [mph]", Header("Speed", "mph")),
        ("Speed （km/h）", Header("Speed", "km/h")),
        ("Heat (J/(mol·K))", Header("Heat", "J/(mol·K)")),
        ("Height in cm", Header("Height", "cm")),
        ("weight_kg", Header("weight", "kg")),
        ("Goals in play", Header("Goals in play")),
        ("Price (€) (lower wins)", Header("Price", "€", True)),
        ("Time (s, lower is better)", Header("Time", "s", True)),
        ("Age (higher wins)", Header("Age")),
        ("Rank ↓", Header("Rank", "", True)),
        ("Lower jaw", Header("Lower jaw")),
    ],
)
def test_a_header_gives_a_name_a_unit_and_a_direction(text, header):
    assert read_header(text) == header


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (2004, "2004"),
        (142984, "142,984"),
        (0.0000107, "0.0000107"),
        (5.97e24, "5.97e24"),
    ],
)
def test_a_value_is_shown_in_full_and_a_year_without_a_comma(value, text):
    assert NumberStyle.ENGLISH.show(value) == text
