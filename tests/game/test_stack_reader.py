import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from cardsite.cards import FULL_DECK, format_cards, parse_cards
from cardsite.refusals import Refusal
from game.rules.stacks.checks import Backwards, NearlyWhole, doubts_about
from game.rules.stacks.published import PUBLISHED
from game.rules.stacks.reader import read_stack, read_stack_file
from game.rules.stacks.wording import warnings_about

FOUR = parse_cards("4C QH 10D AS")
MNEMONICA = PUBLISHED["mnemonica"].cards


def warnings(cards):
    return " ".join(warnings_about(cards))


@pytest.mark.parametrize("key", PUBLISHED)
def test_a_published_stack_is_a_whole_deck_and_draws_no_warning(key):
    assert sorted(PUBLISHED[key].cards) == list(FULL_DECK)
    assert warnings(PUBLISHED[key].cards) == ""


@pytest.mark.parametrize("text", ["4♣\t1\n2♥\t2", "2H 2\n4C 1"])
def test_a_card_before_its_position_is_not_read_suit_first(text):
    assert read_stack(text).cards == parse_cards("4C 2H")


@pytest.mark.parametrize(
    "text",
    [
        "Front,Back\n1,4C\n2,QH\n3,10D\n4,AS",
        "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n"
        "Mine\t<b>QH</b>\t2\thard\nMine\t4&clubs;\t1\t\n"
        "Mine\t10D\t3\t\nMine\tAS<br>\t4\t",
    ],
)
def test_flash_cards_are_a_stack_without_a_title(text):
    parsed = read_stack(text)
    assert (parsed.cards, parsed.title) == (FOUR, "")


@pytest.mark.parametrize(
    "text",
    [
        "4C QH 10D AS",
        "4cQhTdAs",
        "4♣️, Q♥️; 10♦️\n🂡",
        "C4 HQ D10 SA",
        "four of clubs\nqueen hearts\n\n10 of Diamonds\nAce of Spade",
        "- 4C\n- QH\n- 10D\n- AS",
        "1. 4C\n2) QH\n#3 - 10D\n4th: AS",
        "1 4C 2 QH 3 10D 4 AS",
        "1. 4C    3. 10D\n2. QH    4. AS",
        "1 C4\n2 HQ\n3 D10\n4 SA",
        "AS (4)\n4C (1)\nQH (2)\n10D (3)",
        "My first stack\n=====\n4C QH 10D AS",
        "My first stack: 4C QH 10D AS",
        "Cards\n4C,QH\n10D,AS",
        "Card\n4C\nQH\n10D\nAS",
        "My stack\n\nCard;Position;Peg\nAS;4;ace\n4C;1;car\nQH;2;\n10D;3;toe",
        "VALUE,SUIT\n4,Clubs\n12,Hearts\n10,Diamonds\n1,Spades",
        "Card,Suit\n4,C\nQueen,H\n10,D\nA,S",
        "Card,Suit\n4C,Clubs\nQH,Hearts\n10D,Diamonds\nAS,Spades",
        "Suit\tRank\t#\nS\tA\t4\nC\t4\t1\nH\tQ\t2\nD\t10\t3",
        "pos,card\n1.0,4C\n2.0,QH\npos,card\n3.0,10D\n4.0,AS",
        "```\n4C QH 10D AS\n```",
        "1,4,C\n2,Q,H\n3,10,D\n4,A,S",
        "4,C,1\nQ,H,2\n10,D,3\nA,S,4",
        "Pos,Card,,Pos,Card\n1,4C,,3,10D\n2,QH,,4,AS\n,,,5,",
        "| # | Card |\n|---|---|\n| 1 | 4C |\n|2|QH|\n|3|10D|\n|4|AS|",
        '["4C", "Q\\u2665", "10D", "AS"]',
        "['4C', 'QH', '10D', 'AS']",
        '{"name": "Mine", "cards": ["4C", "QH", "10D", "AS"]}',
        '{"name": "Mine", "stack": ["4C", "QH", "10D", "AS"]}',
        '{"2": "QH", "1": "4C", "3": "10D", "4": "AS"}',
        '```json\n[\n "4C",\n "QH",\n "10D",\n "AS"\n]\n```',
        'const stack = ["4C", "QH", "10D", "AS"];',
        '4C QH 10D ["AS"]',
        '{"AS": 4, "4C": 1, "QH": 2, "10D": 3}',
        "1.\xa04♣\u200b\n2. Q♥\u200e\n3. 10♦\n4. A♠",
        "Position 1: the 4 of Clubs\nCard 2: The Queen of Hearts\n3 10D\n4 AS",
        "4C, the queen of hearts, 10D and AS.",
        "1\n4♣\n3\n10♦\n2\nQ♥\n4\nA♠",
        "4♣\n1\nQ♥\n2\n10♦\n3\nA♠\n4",
        "My stack\n1\t2\n4C\tQH\n3\t4\n10D\tAS",
        "1. 4 of Clubs (4C)\n2. QH\n3. 10D\n4. A♠ AS",
        "1-2: 4C QH\n3-4: 10D AS",
        "3–4) 10D, AS\n1–2) 4C, QH",
        "My stack\nCards 1 to 2: 4C QH\nCards 3 to 4: 10D AS",
        "1-3\n4C QH\n10D\n4-4\nAS",
        "1-2 4C QH\n3-4\t10D\tAS",
        "Cards 1-4: 4C QH\n10D AS",
        "Positions 1-4\n1. 4C\n2. QH\n3. 10D\n4. AS",
        "1 - 4 of Clubs\n2 - QH\n3 - 10 D\n4 - AS",
        "The Joker\n4C QH 10D AS",
        "Position,1,2,4,3\nCard,4C,QH,AS,10D",
        json.dumps([{"value": c.value, "suit": c.suit} for c in FOUR]),
    ],
)
def test_a_stack_is_read_however_it_is_written(text):
    reading = read_stack(text)
    assert (reading.cards, reading.notes) == (FOUR, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_may_be_utf_8_or_utf_16(encoding):
    assert read_stack_file("4♣ Q♥\r\n10♦ A♠".encode(encoding)).cards == FOUR


def test_a_spreadsheet_is_ordered_by_its_positions():
    book, file = Workbook(), io.BytesIO()
    book.active.append(["Position", "Value", "Suit"])
    for position, card in reversed(list(enumerate(FOUR, start=1))):
        book.active.append([position, card.rank.code, card.suit.value])
    book.save(file)
    assert read_stack_file(file.getvalue()).cards == FOUR


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def by_card(first=1):
    """Mnemonica's codes and positions, sorted by card."""
    places = sorted((card, at) for at, card in enumerate(MNEMONICA, first))
    return [[card.code, position] for card, position in places]


@pytest.mark.parametrize("heading", ["Number", "Where", ""])
def test_a_slip_in_a_column_of_positions_is_named(heading):
    def read(rows):
        header = ["Card", heading, "Word"]
        return read_stack_file(workbook(Stack=[header, *rows]))

    assert read(by_card(first=0)).cards == MNEMONICA
    with pytest.raises(Refusal, match="Position 18 is given twice"):
        read([["2C", 18], *by_card()[1:]])
    with pytest.raises(Refusal, match="Line 2 needs a position"):
        read([["2C", None], *by_card()[1:]])


@pytest.mark.parametrize("counter", ["#", "No", "Position", "Row"])
def test_stack_positions_win_over_a_count_of_the_rows(counter):
    rows = [[n, *row] for n, row in enumerate(by_card(), start=1)]
    data = workbook(Stack=[[counter, "Card", "Stack position"], *rows])
    reading = read_stack_file(data)
    assert reading.cards == MNEMONICA
    assert reading.notes[-1] == f"The column “{counter}” was not kept."


def test_the_sheet_that_was_read_is_named_and_can_be_chosen():
    data = workbook(Old=by_card(), New=[["AS"]], Bad=[["AS"], ["AS"]])
    assert read_stack_file(data).notes == [
        "Only the sheet “Old” was read.",
        "To read another sheet, send the file with its name: “New”, “Bad”.",
    ]
    assert read_stack_file(data, "new").cards == parse_cards("AS")
    with pytest.raises(Refusal, match=r"both positions.*sheet “Bad” was read"):
        read_stack_file(data, "Bad")


def test_a_file_that_is_not_unicode_says_so():
    reading = read_stack_file("Card,Peg\n4C,café".encode("cp1252"))
    assert str(reading.pegs.of(FOUR[0])) == "café"
    assert "read as Windows-1252" in reading.notes[0]
    with pytest.raises(Refusal, match="UTF-16 without the byte order mark"):
        read_stack_file("4C QH".encode("utf-16-le"))


def test_a_whole_deck_may_have_any_title_and_footnote():
    text = f"Eight Kings\n{format_cards(MNEMONICA)}\nFrom my notes, page 4"
    reading = read_stack(text)
    assert (reading.cards, reading.notes) == (MNEMONICA, [])


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Slot,Card\n4,AS\n1,4C\n2,QH\n3,10D", "“Slot” was taken as posit"),
        ("1. 4C (top)\n2. QH\n3. 10D\n4. AS (bottom)", "kept as its peg"),
        ("1 - 4C - red as a car\n2 QH hen\n3 10D\n4 AS", "kept as its peg"),
        ("Card,Number\nAS,4\n4C,1\nQH,2\n10D,3", "“Number” was taken as pos"),
        ("#,Card,Mine\n1,AS,4\n2,4C,1\n3,QH,2\n4,10D,3", "“Mine” was taken"),
        ("Card,Notes\n4C,top\nQH\n10D\nAS", "column “Notes” was not kept"),
        ("Card,,Tip\n4C,a,b\nQH\n10D\nAS", "were not kept: B, “Tip”."),
        ("Card,Number\n4C,4\nQH,12\n10D,10\nAS,1", "“Number” was not kept"),
        ("Pos,Card,Old\n1,4C,4\n2,QH,3\n3,10D,1\n4,AS,2", "“Old” was not"),
        (f"Card,Peg\n4C,{'x' * 101}\nQH\n10D\nAS", "was not kept: 4C."),
        ("0 4C\n1 QH\n2 10D\n3 AS", "numbered 0 is now at position 1"),
        ("Queen Harts\n4C QH 10D AS", "“Queen Harts” was taken as a title"),
    ],
)
def test_a_reading_that_could_be_wrong_says_so(text, warning):
    reading = read_stack(text)
    assert reading.cards == FOUR
    assert warning in reading.notes[0]


@pytest.mark.parametrize("gap", [",", "\t", "   "])
def test_a_tall_grid_without_numbers_says_how_it_was_read(gap):
    text = "4C,queen of hearts\n10D,AS\n2C,3C".replace(",", gap)
    assert "read across" in read_stack(text).notes[0]


@pytest.mark.parametrize(
    ("heading", "title"),
    [("## My  opener:\n", "My opener"), ("Cards\n", ""), ("", "")],
)
def test_the_title_is_kept(heading, title):
    assert read_stack(f"{heading}4C QH").title == title


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no cards"),
        ("[]", "no cards"),
        ("banana", "“banana” is not a card"),
        ("4X\nQH", "Line 1: “4X” is not a card"),
        ("Ace of Spdes\nQH", "Line 1: “Spdes” is not a card"),
        ("10 of Harts\nQH", "Line 1: “10 of Harts” is not a card"),
        ("4C\nbanana\nQH", "Line 2: “banana” is not a card"),
        ("4C banana\nQH", "Line 1: “4C banana” is not a card"),
        ("Joker\nQH", "Line 1: A stack cannot hold a joker"),
        ("4C JK QH", "cannot hold a joker"),
        ("1. 4C\n2. 🃏\n3. QH", "Line 2: A stack cannot hold a joker"),
        ("Pos,Card\n1,4C\n2,Joker", "Line 3: A stack cannot hold a joker"),
        (f"Red joker\n{format_cards(MNEMONICA)}", "cannot hold a joker"),
        ("14. 4C\n15. QH", "the numbers start at 14"),
        ("1-3: 4C QH\n4-5: 10D AS", "from 1 to 3, but has 2"),
        ("1-3: 4C QX 10D", "QX"),
        ("Card,Number\n4C,2\nQH,1\nAS,2", "2 is given twice.*“Number”"),
        ("Card,Number\n4C,2\nQH,\nAS,1", "Line 3 needs a position"),
        ("1. 4C\n2. QH\n10D", "Line 3: “10D” is not a position and a card"),
        ("1. banana\n2. QH", "Line 1: “1 banana” is not a position and"),
        ("Value,Suit\nJack,Spdes\n4,C", "Line 2: “Spdes” is not a card"),
        ("Pos,Card\n,4C\n2,QH", "Line 2 needs a position"),
        ("1. 4C 2. QX", "“2 QX” is not a position and a card"),
        ("1. 4C or QH\n2. AS", "Line 1: “or QH” is not a position"),
        ("1 2 3\n4C QH", "Line 2 needs one card for each number on line 1"),
        ('{"4C": 1, "4C": 2}', "same key twice"),
        ('{"a": ["4C"], "b": ["QH"]}', "several arrays"),
        ("1. 4C\n3. QH", "No card has position 2"),
        ("1. 4C\n1. QH", "Position 1 is given twice"),
        ("Pos,Card\n1,4C\n2,QH,3,AS", "Line 3 has more cells"),
        ('[{"card": "4C"}, "QH"]', "same keys"),
        ("4C " * 600, "too many cards"),
        ("4C\n" * 600, "too many cards"),
        (" " * 100_001, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, message):
    with pytest.raises(Refusal, match=message):
        read_stack(text)


def test_a_repeat_is_named_with_both_positions_and_what_is_missing():
    with pytest.raises(Refusal) as refusal:
        read_stack(format_cards([*MNEMONICA[:-1], MNEMONICA[2]]))
    assert str(refusal.value) == (
        "The 7 of Diamonds (7D) is at both positions 3 and 52. "
        "The 9 of Diamonds (9D) is missing."
    )


def test_two_cards_swapped_in_a_published_stack_are_pointed_out():
    cards = [MNEMONICA[0], MNEMONICA[2], MNEMONICA[1], *MNEMONICA[3:]]
    cards[9], cards[40] = cards[40], cards[9]
    assert "nearly Mnemonica" in warnings(cards)
    assert "3 is 2H, not 7D. Position 10 is 7H, not 2S" in warnings(cards)


def test_the_top_two_swapped_are_not_taken_for_a_cut():
    cards = [MNEMONICA[1], MNEMONICA[0], *MNEMONICA[2:]]
    assert "Position 1 is 2H, not 4C." in warnings(cards)
    assert warnings([*MNEMONICA[1:], MNEMONICA[0]]) == ""


def test_one_card_moved_or_left_out_is_one_difference():
    without = MNEMONICA[:6] + MNEMONICA[7:]
    assert "mistakes. AS is missing from position 7." in warnings(without)
    moved = [*without, MNEMONICA[6]]
    assert "mistakes. AS is at position 52, not 7." in warnings(moved)


def test_a_published_stack_copied_from_its_face_is_pointed_out():
    assert list(doubts_about(MNEMONICA[::-1])) == [Backwards("Mnemonica")]
    assert "Mnemonica backwards" in warnings(MNEMONICA[::-1])


def test_a_deck_a_few_cards_short_names_them():
    short, missing = MNEMONICA[:50], sorted(MNEMONICA[50:])
    assert list(doubts_about(short)) == [NearlyWhole(50, missing)]
    assert warnings(short) == (
        "This has 50 cards. These cards are missing: "
        "9 of Diamonds (9D), Ace of Hearts (AH)."
    )


def test_part_of_a_published_stack_or_a_cut_one_is_no_mistake():
    cut = MNEMONICA[20:] + MNEMONICA[:20]
    assert warnings(MNEMONICA[:13]) == warnings(cut) == ""
    cut[5], cut[30] = cut[30], cut[5]
    assert "Mnemonica cut to the 3 of Spades" in warnings(cut)


@given(st.permutations(FULL_DECK), st.integers(1, 52), st.randoms())
def test_the_numbers_decide_the_order(deck, size, rng):
    lines = [f"{n}. {card}" for n, card in enumerate(deck[:size], start=1)]
    rng.shuffle(lines)
    assert read_stack("\n".join(lines)).cards == deck[:size]
