"""The sentence for each note, doubt and fault that an import can find."""

from cardsite.refusals import quoted
from trumps.rules.importing.columns import Doubt, Kind, Reading
from trumps.rules.importing.entries import Fault
from trumps.rules.importing.figures import Note

NOTE_ON_ONE = {
    Note.ROUGH: "In {column}, {cell} was read as exact.",
    Note.MARGIN: "In {column}, {cell} was read without the margin of error.",
    Note.FOOTNOTE: "In {column}, {cell} was read without the footnote mark.",
    Note.DEBIT: "In {column}, {cell} was read as negative.",
    Note.YEAR_BC: "In {column}, {cell} was read as a negative year.",
    Note.COMMA: "In {column}, {cell} was read with the other decimal mark, "
    "a comma.",
    Note.POINT: "In {column}, {cell} was read with the other decimal mark, "
    "a point.",
    Note.LETTER: "In {column}, {cell} was read without the letter after the "
    "number.",
    Note.NO_UNIT: "In {column}, {cell} was read as being in {unit}, like the "
    "rest.",
    Note.MINUTES: "In {column}, {cell} was read as minutes and seconds.",
}
NOTE_ON_SEVERAL = {
    Note.ROUGH: "In {column}, {cell} and {more:,} more were read as exact.",
    Note.MARGIN: "In {column}, {cell} and {more:,} more were read without the "
    "margin of error.",
    Note.FOOTNOTE: "In {column}, {cell} and {more:,} more were read without "
    "the footnote mark.",
    Note.DEBIT: "In {column}, {cell} and {more:,} more were read as negative.",
    Note.YEAR_BC: "In {column}, {cell} and {more:,} more were read as a "
    "negative year.",
    Note.COMMA: "In {column}, {cell} and {more:,} more were read with the "
    "other decimal mark, a comma.",
    Note.POINT: "In {column}, {cell} and {more:,} more were read with the "
    "other decimal mark, a point.",
    Note.LETTER: "In {column}, {cell} and {more:,} more were read without the "
    "letter after the number.",
    Note.NO_UNIT: "In {column}, {cell} and {more:,} more were read as being "
    "in {unit}, like the rest.",
    Note.MINUTES: "In {column}, {cell} and {more:,} more were read as minutes "
    "and seconds.",
}
DOUBT_TO_CORRECT = {
    Doubt.NOT_A_NUMBER: "Cell {cell} is not one plain number.",
    Doubt.OTHER_UNIT: "Cell {cell} is not simply in {unit} like the rest.",
    Doubt.STRAY_UNIT: "Cell {cell} has a unit or words that the rest do not.",
    Doubt.OTHER_NOTATION: "Cell {cell} is not written like the rest.",
}
DOUBT_AS_WARNING = {
    Doubt.NOT_A_NUMBER: "Cell {cell} is not one plain number, so it counts as "
    "missing.",
    Doubt.OTHER_UNIT: "Cell {cell} is not simply in {unit} like the rest, so "
    "it counts as missing.",
    Doubt.STRAY_UNIT: "Cell {cell} has a unit or words that the rest do not, "
    "so it counts as missing.",
    Doubt.OTHER_NOTATION: "Cell {cell} is not written like the rest, so it "
    "counts as missing.",
}
UNUSED_COLUMNS = {
    Kind.ANSWERS: "Columns of yes and no were not used as stats: {names}.",
    Kind.IDS: "Columns of ids were not used as stats: {names}.",
    Kind.LINKS: "Columns of links were not used as stats: {names}.",
    Kind.TEXT: "Columns of text were not used as stats: {names}.",
    Kind.EMPTY: "Nearly empty columns were not used as stats: {names}.",
}
TOO_MANY_STATS = (
    "{count} columns could be stats, and a card holds {most}. The first "
    "{most} were taken, but not {names}."
)
MORE_COLUMNS = "Likewise {more:,} more."
FAULT_OF_NAMED = {
    Fault.TOTAL: "{place} ({name}) sums up the others, so it was left out.",
    Fault.NO_VALUES: "{place} ({name}) has no values, so it was left out.",
}
FAULT_OF_UNNAMED = {
    Fault.NO_VALUES: "{place} has no values, so it was left out.",
    Fault.NO_NAME: "{place} has no name, so it was left out.",
}


def describe_doubt(reading: Reading, sentences: dict[Doubt, str]) -> str:
    sentence = sentences[reading.doubt] if reading.doubt else ""
    return sentence.format(cell=reading.cell, unit=quoted(reading.unit))
