import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cardsite.cards import parse_cards
from cardsite.tables import write_csv
from game.api.export import export
from game.models.stacks import Stack
from game.rules.stacks.peg_columns import export_rows
from game.rules.stacks.peg_list import read_peg_list
from game.rules.stacks.pegs import PARTS, BadPeg, Peg, Pegs
from game.rules.stacks.reader import read_stack, read_stack_file
from game.services.pegs import change_pegs, latest_pegs, pegs_for
from game.services.stacks import find_stack
from tests.factories.guess import RoundFactory, StackFactory

CLUB, QUEEN, TEN, ACE = parse_cards("4C QH 10D AS")
PEGS = Pegs(
    {
        CLUB: Peg(person="Nelson", action="salutes", object="a flag"),
        QUEEN: Peg("queen", "Alice", "paints", "roses"),
        TEN: Peg("dice"),
        1: Peg("tie"),
    }
)


def pegs_of(player, key):
    return pegs_for(player, find_stack(player, key))


def test_a_peg_reads_as_its_word_and_its_scene():
    assert [str(PEGS.of(one)) for one in [CLUB, QUEEN, 1, 2]] == [
        "Nelson salutes a flag",
        "queen: Alice paints roses",
        "tie",
        "",
    ]


def test_pegs_come_back_from_their_data():
    assert Pegs.from_data(PEGS.as_data()) == PEGS


@pytest.mark.parametrize(
    ("cards", "story"),
    [
        ([CLUB, QUEEN, CLUB], ["Nelson", "paints", "a flag"]),
        ([CLUB, QUEEN], ["Nelson", "paints roses"]),
        ([CLUB], ["Nelson salutes a flag"]),
        ([QUEEN, TEN, ACE], ["Alice", "dice", ""]),
    ],
)
def test_cards_seen_together_make_one_story(cards, story):
    assert PEGS.story(cards) == story


def test_a_change_rewrites_one_part_and_empty_text_removes_it():
    changed = PEGS.changed([(CLUB, "object", " the\nfleet "), (1, "word", "")])
    assert str(changed.of(CLUB)) == "Nelson salutes the fleet"
    assert 1 not in changed.filled


def test_a_peg_is_short():
    with pytest.raises(BadPeg, match="the most is 100"):
        PEGS.changed([(1, "word", "x" * 101)])


def test_a_published_stack_borrows_the_latest_pegs(player):
    for word in ["tie", "hat"]:
        change_pegs(
            player, StackFactory(player=player).key, [(1, "word", word)]
        )
    assert pegs_of(player, "aronson") == Pegs({1: Peg("hat")})
    assert not pegs_of(player, StackFactory(player=player).key)
    assert not pegs_of(StackFactory().player, "aronson")
    assert not pegs_of(None, "aronson")


def test_editing_borrowed_pegs_leaves_the_lender_as_it_was(player):
    own = StackFactory(player=player).key
    change_pegs(player, own, [(1, "word", "tie")])
    change_pegs(player, "aronson", [(2, "word", "Noah")])
    assert list(pegs_of(player, own).filled) == [1]
    assert list(pegs_of(player, "aronson").filled) == [1, 2]
    assert latest_pegs(player) == pegs_of(player, "aronson")


def test_a_published_stack_that_was_cleared_borrows_no_more(player):
    change_pegs(player, StackFactory(player=player).key, [(1, "word", "tie")])
    change_pegs(player, "aronson", [(1, "word", "")])
    assert not pegs_of(player, "aronson")


def words(text):
    pegs = read_stack(text).pegs.filled
    return {getattr(at, "code", at): str(peg) for at, peg in pegs.items()}


@pytest.mark.parametrize(
    "text",
    [
        "2) QH\n1) 4C - sailor's hat",
        "1)\xa04C\xa0-\xa0sailor's\xa0hat\n2) QH",
        "1. 4♣️ (sailor's hat)\n2. QH",
        "1\t4 of Clubs\tsailor's hat\n2\tQH",
        "Card,Peg word\n4C,sailor's hat\nQH,",
        "Mnemonic;Value;Suit\nsailor's hat;4;C\n;Q;H",
        "Pos,Card,Peg,Pos,Card,Peg\n2,QH,,1,4C,sailor's hat",
        '[{"card": "4C", "peg": "sailor\'s hat"}, {"card":"QH", "peg":null}]',
    ],
)
def test_a_word_beside_a_card_is_its_peg(text):
    assert words(text) == {"4C": "sailor's hat"}


@pytest.mark.parametrize("mark", [" - ", ": ", ",", "\t"])
def test_a_list_with_pegs_needs_no_numbers(mark):
    text = f"My pegs\n4C{mark}sailor\nQueen of Hearts{mark}red rose"
    assert words(text) == {"4C": "sailor", "QH": "red rose"}


@pytest.mark.parametrize(
    "text",
    [
        "Card,Position,Peg,Position peg\nQH,2,rose,Noah\n4C,1,sailor,tie",
        "Position,Peg,Card,Peg\n2,Noah,QH,rose\n1,tie,4C,sailor",
        "Card,Word,#,Word\nQH,rose,2,Noah\n4C,sailor,1,tie",
        "Card,Number word,Card image\n4C,tie,sailor\nQH,Noah,rose",
    ],
)
def test_a_position_has_a_peg_of_its_own(text):
    assert words(text) == {"4C": "sailor", 1: "tie", "QH": "rose", 2: "Noah"}


def test_a_peg_may_have_a_digit_within_a_word():
    assert words("1. 4C - R2D2\n2. QH") == {"4C": "R2D2"}


def test_a_person_an_action_and_an_object_come_in_their_columns():
    reading = read_stack("Card,Person,Action,Object\n4C,Nelson,salutes,a flag")
    assert (reading.pegs, reading.notes) == (Pegs({CLUB: PEGS.of(CLUB)}), [])


AWKWARD = ["AS", "2", "1.0", "=1+1", "-", '"', ",", ";", "|", "[1]", "é", " "]


@example([(CLUB, "word", "|")])
@settings(max_examples=30)
@given(
    st.lists(
        st.tuples(
            st.sampled_from([CLUB, QUEEN, TEN, 1, 2, 3]),
            st.sampled_from(PARTS),
            st.lists(st.sampled_from(AWKWARD), max_size=5).map("".join),
        )
    )
)
def test_an_export_imports_with_the_same_pegs(changes):
    cards, pegs = [CLUB, QUEEN, TEN], Pegs().changed(changes)
    reading = read_stack_file(write_csv(export_rows(cards, pegs)))
    assert (reading.cards, reading.pegs, reading.notes) == (cards, pegs, [])


def test_pegs_come_in_with_a_stack_and_go_out_with_a_published_one(api):
    file = SimpleUploadedFile("a.csv", b"Card,Person\n2H,Ann\nAS,Bo")
    key = api.post("/api/v1/stacks", {"file": file}, "multipart").json()["id"]
    assert api.get("/api/v1/stacks/mnemonica/pegs").json() == {
        "cards": {"2H": {"person": "Ann"}, "AS": {"person": "Bo"}},
        "positions": {},
        "borrowed_from": key,
    }
    lines = api.get("/api/v1/stacks/mnemonica/export").content.splitlines()
    assert lines[0].endswith(b'"Position","Card","Person"')
    assert lines[1:3] == [b'1,"4C",""', b'2,"2H","Ann"']


def test_editing_a_stack_keeps_its_pegs_and_adds_those_sent(api, player):
    key = StackFactory(player=player, pegs=PEGS.as_data()).key
    api.patch(f"/api/v1/stacks/{key}", {"text": "1. AS - spade\n2. 4C"})
    assert pegs_of(player, key) == PEGS.changed([(ACE, "word", "spade")])


def test_pegs_are_changed_and_copied_by_the_api(api, player):
    source = StackFactory(player=player, pegs=PEGS.as_data()).key
    url = f"/api/v1/stacks/{StackFactory(player=player).key}/pegs"
    api.post(url, {"positions": {"2": {"word": "Noah"}}})
    body = {"copy_from": source, "cards": {"ten of diamonds": {"word": ""}}}
    answer = api.post(url, body).json()
    assert answer["positions"] == {"1": {"word": "tie"}, "2": {"word": "Noah"}}
    assert answer["cards"].keys() == {"4C", "QH"}


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"cards": {"4X": {"word": "a"}}}, "invalid_card"),
        ({"positions": {"53": {"word": "a"}}}, "invalid_peg"),
        ({"cards": {"4C": {"wrod": "a"}}}, "unknown_field"),
    ],
)
def test_a_bad_peg_is_refused(api, body, code):
    assert api.post("/api/v1/stacks/redford/pegs", body).json()["code"] == code


def test_a_stranger_cannot_copy_a_players_pegs(stranger, player):
    body = {"copy_from": StackFactory(player=player).key}
    answer = stranger.post("/api/v1/stacks/redford/pegs", body)
    assert answer.status_code == 404


def test_the_data_download_has_a_published_stacks_pegs(player):
    change_pegs(player, "redford", [(1, "word", "tie")])
    pegs = {"cards": {}, "positions": {"1": {"word": "tie"}}}
    assert [*export(player)["pegs"]] == [{"stack": "redford", "pegs": pegs}]


def test_the_grid_saves_without_scripts(signed_in, player):
    url = "/guess/stacks/mnemonica/pegs/?of=positions&style=scenes"
    page = signed_in.post(url, {"17.person": "<Ann>"}, follow=True)
    assert b'value="&lt;Ann&gt;"' in page.content
    assert pegs_of(player, "mnemonica") == Pegs({17: Peg(person="<Ann>")})


@pytest.mark.parametrize(
    "text",
    [
        "1 tie\n7 club",
        "Major system\n\n07) club\n01. tie\n00 sauce\n99 pipe",
        "- 1 = tie\n- 7 – club\n- 8",
        "1\ttie\n7\tclub",
        "Number;Word\n1.0;tie\n7;club\n8;",
        "Peg,Position\ntie,1\nclub,7",
        "| # | Image |\n|---|---|\n| 1 | tie |\n| 7 | club |",
        "#separator:tab\n#html:true\n#tags column:3\n"
        "1\t<b>tie</b>\tpegs\n7\tclub&nbsp;\t",
    ],
)
def test_a_list_gives_the_positions_their_pegs(text):
    assert read_peg_list(text).pegs == Pegs({1: Peg("tie"), 7: Peg("club")})


@pytest.mark.parametrize(
    "text",
    [
        "10D dice\n4C Nelson, salutes, a flag\nAS",
        "10♦️: dice\nFour of Clubs - Nelson - salutes - a flag",
        "1. 4C Nelson / salutes / a flag\n2. 10D dice",
        "TD,dice,,\n4C,Nelson,salutes,a flag\nAS,,,",
        "Value,Suit,Word,Person,Action,Object\n10,Diamonds,dice\n"
        "4,Clubs,,Nelson,salutes,a flag",
    ],
)
def test_a_list_gives_the_cards_their_pegs(text):
    wanted = Pegs({card: PEGS.of(card) for card in [CLUB, TEN]})
    assert read_peg_list(text).pegs == wanted


def test_a_list_of_pegs_says_what_it_left_out():
    found = read_peg_list("Mine\nNumber,Word,Story\n1,tie,long\n53,lime,")
    assert found.notes == [
        "“Mine” was taken as a title.",
        "The column “Story” was not kept.",
        "Numbers outside 1 to 52 were left out.",
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("tie\nNoah", "no pegs here"),
        ("4C sailor\n4X cat", "Line 2: It begins with no card"),
        ("1 tie\n2 Noah\n1 hat", "Lines 1 and 3 are both about 1"),
        ("Card,Word\n4X,cat", "Line 2: “4X” is not a card"),
    ],
)
def test_a_list_of_pegs_is_refused_at_its_fault(text, fault):
    with pytest.raises(BadPeg, match=fault):
        read_peg_list(text)


def test_a_visitor_imports_pegs_and_sees_them(client, db):
    url, data = "/guess/stacks/mnemonica/pegs/", "1 thé".encode("utf-16")
    refused = client.post(url, {"import": "list", "text": "tie"})
    assert b"no pegs here" in refused.content
    sent = {"import": "list", "file": SimpleUploadedFile("pegs.txt", data)}
    page = client.post(url, sent, follow=True)
    assert 'value="thé"' in page.text
    assert Stack.objects.get().own_pegs == Pegs({1: Peg("thé")})


def test_a_copy_of_a_stack_has_its_pegs(signed_in, player):
    change_pegs(player, "redford", PEGS.as_changes())
    signed_in.post("/guess/stacks/new/?copy=redford", {"text": "4C QH"})
    assert Stack.objects.get(published="").own_pegs == PEGS


def test_a_memorise_round_tells_its_groups_stories_until_recall(api, player):
    change_pegs(player, "redford", PEGS.as_changes())
    details = {"kind": "memorise", "codes": "QH AS 4C 2D", "group_size": 3}
    url = f"/api/v1/rounds/{RoundFactory(player=player, **details).pk}"
    assert api.get(url).json()["study_groups"] == [
        {"cards": ["QH", "AS", "4C"], "story": "Alice (Ace of Spades) a flag"},
        {"cards": ["2D"], "story": ""},
    ]
    assert api.post(f"{url}/recall").json()["study_groups"] is None


def test_only_a_memorise_round_has_groups(api):
    body = {"size": 5, "group_size": 2}
    assert "group_size" in api.post("/api/v1/rounds", body).json()["errors"]
    started = api.post("/api/v1/rounds", body | {"kind": "memorise"}).json()
    assert [len(each["cards"]) for each in started["study_groups"]] == [
        2,
        2,
        1,
    ]
