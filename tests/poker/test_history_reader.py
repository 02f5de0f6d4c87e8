import io
from contextlib import suppress
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from cardsite.refusals import Refusal, TooLarge, Unreadable
from poker.rules.history import uploads
from poker.rules.history.errors import NoHands
from poker.rules.history.example import EXAMPLE
from poker.rules.history.header import read_header
from poker.rules.history.money import Unit, read_hundredths
from poker.rules.history.outcome import review_hand
from poker.rules.history.replay import streets_of, verdicts_of
from poker.rules.history.splitting import split_hands
from poker.rules.history.uploads import File, find_hands
from tests.poker.histories import BLINDS, STARS, STEAL, all_in, history

USD = Unit("USD")


@pytest.mark.parametrize(
    ("text", "hundredths"),
    [
        ("$0.5", 50), ("1,289.63", 128963), ("1.289,63 €", 128963),
        ("10,000", 1_000_000), ("10.000", 1_000_000), ("1 500", 150_000),
        ("₹1,00,000", 10_000_000), ("HK$2", 200), ("0,05€", 5),
        ("12,34", 1234), ("1'000.5", 100_050),
    ],
)  # fmt: skip
def test_amounts_in_any_style(text, hundredths):
    assert read_hundredths(text) == hundredths


@pytest.mark.parametrize("text", ["0.125", "1.2.3", "9" * 13, "1234,567"])
def test_a_doubtful_amount_is_refused(text):
    with pytest.raises(Refusal, match="not an amount"):
        read_hundredths(text)


@pytest.mark.parametrize(
    ("line", "game", "size", "unit", "stakes"),
    [
        ("PokerStars Zoom Hand #1:  Hold'em No Limit (€0.01/€0.02)",
         "holdem", 2, Unit("EUR"), "€0.01/€0.02"),
        ("PokerStars Home Game Hand #1: {Stud Club} Omaha Pot Limit (50/100)",
         "omaha", 4, Unit(), "50/100"),
        ("PokerStars Game #1: HORSE (Omaha Hi/Lo Limit, $2/$4 CAD)",
         "omaha_hilo", 4, Unit("CAD"), "$2/$4"),
        ("PokerStars Hand #1: 6 Card Omaha Pot Limit ($1/$2 - $40 Cap -  USD)",
         "omaha", 6, USD, "$1/$2"),
        ("PokerStars Hand #1: 6+ Hold'em (Button Blind $5 - Ante $5 USD)",
         "short_deck", 2, USD, "$5"),
        ("Poker Hand #OM1: PLO-5 ($0.1/$0.25)", "omaha", 5, USD, "$0.1/$0.25"),
        ("Poker Hand #SD1: ShortDeck No Limit (¥2)",
         "short_deck", 2, Unit("CNY"), "¥2"),
        ("Poker Hand #TM1: Tournament #9, Omaha Fans $5 Hold'em No Limit - "
         "Level3(1,000/2,000(250))",
         "holdem", 2, Unit(tournament="9"), "1,000/2,000"),
    ],
)  # fmt: skip
def test_headers(line, game, size, unit, stakes):
    header = read_header(f"{line} - 2026/01/02 3:04:05")
    assert (header.game.code, header.hole_size) == (game, size)
    assert (header.unit, header.stakes) == (unit, stakes)
    assert header.played == "2026-01-02 03:04:05"


@pytest.mark.parametrize(
    "name",
    [
        "a: b", "Bo: folds", "x (button)", "y [Ah Kd]", "Seat 3", "calls $5",
        "Dealt to Bo", "z (9 in chips)", "won ($9)", "Zoë 王", "I folded it",
        'he said, "hi', "> me", "Cy collected", "{0} %s", "Uncalled bet",
    ],
)  # fmt: skip
@pytest.mark.parametrize("old", ["Ann", "Cy"])
def test_any_name_is_only_a_name(name, old):
    if old in name:
        name = name.replace(old, "Bo")
    results = "Seat 1: Ann showed [As Ah] and won ($201)\nSeat 3: Cy mucked"
    outcome = review_hand(all_in(results=results).replace(old, name))
    winner = name if old == "Ann" else "Ann"
    assert outcome.winners == outcome.site_winners == [winner]
    assert outcome.winnings(outcome.hand.hero) == 10100
    assert winner in next(verdicts_of(outcome)).winners


def test_a_fold_after_everyone_elses_still_wins():
    assert review_hand(history(f"{STEAL}\nAnn: folds")).winners == ["Ann"]


def test_chat_and_news_change_nothing():
    noise = [
        'Bo said, "Cy: calls $50"',
        'Dee [observer] said, "Bo collected $5 from pot"',
        'Bo said, "Seat 5: Eve ($9 in chips)"',
        "Dee joins the table at seat #4",
        "Dee: sits out",
        "Cy has timed out",
        "Ann wins the $1 bounty for eliminating Bo",
    ]
    outcome = review_hand(history("\n".join([*noise, STEAL])))
    assert (outcome.pot, outcome.winners) == (500, ["Ann"])


@pytest.mark.parametrize(
    ("post", "pot", "cost"),
    [
        ("Ann: posts big blind $2", 5, 2),
        ("Ann: posts small blind $1", 6, 3),
        ("Ann: posts small & big blinds $3", 6, 3),
        ("Ann: posts missed blind $1\nAnn: posts big blind $2", 6, 3),
        ("Ann: straddle $3\nAnn: straddle $4", 5, 2),
        ("Cy: posts the ante $2", 7, 2),
        ("Cash Drop to Pot : total $10", 15, 2),
    ],
)
def test_forced_bets_and_drops(post, pot, cost):
    play = STEAL.replace("$5", f"${pot}")
    outcome = review_hand(history(play, f"${pot}", posts=f"{BLINDS}\n{post}"))
    assert outcome.pot == pot * 100
    assert outcome.winnings(outcome.hand.hero) == (pot - cost) * 100


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (history().replace("Hold'em", "7 Card Stud"), "“7 Card Stud” is not"),
        (history().replace("Hold'em", "Snap"), "names no game"),
        (history()[:-30], "cut short"),
        (history(total="$6"), r"come to \$5, but .* total pot of \$6"),
        (history("Hand cancelled"), "cancelled"),
        (history(dealt="As As"), "used twice"),
        (history(dealt="As Xx"), "“XX” is not a card"),
        (history(dealt="As Ks Qs"), "3 cards"),
        (all_in(shown="As Kh"), "used twice"),
        (all_in(run_out=""), "board is not complete"),
        (history(STEAL.replace("Ann:", "Eve:")), "“Eve” plays"),
        (history(STEAL.replace("$5", "$50")), r"win \$50 from a pot of \$5"),
        (history().replace("Bo (", "Cy ("), "Two seats"),
        (history().replace(STARS, "Elsewhere #7"), "does not begin"),
    ],
)
def test_the_reason_for_skipping_is_the_true_one(text, reason):
    with pytest.raises(Refusal, match=reason):
        review_hand(text)


def zipped(method=ZIP_DEFLATED, **parts):
    with ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, text in parts.items():
            archive.writestr(f"folder/{name}", text)
    return file.getvalue()


EURO = history().replace("$", "€").replace("USD", "EUR").replace("Ann", "Zoë")


@pytest.mark.parametrize(
    "data",
    [
        *(EURO.encode(code) for code in ["utf-8-sig", "utf-16", "cp1252"]),
        EURO.replace("\n", "\r\n").encode(),
        EURO.replace("\n", "\r").encode(),
        EURO.replace("\n", " \n\n").encode(),
        ("Hi,\n> " + EURO.replace("\n", "\n> ")).encode(),
        f"Your last hands\n*********** # 1 ******\n{EURO}\nThanks".encode(),
        f"{EURO}\nPokerStars Tournament #3, Hold'em\n  1: Bo, €9".encode(),
        zipped(day=EURO, picture=b"\x89PNG\x81\x00"),
    ],
    ids=range(10),
)
def test_a_file_as_people_save_it(data):
    [hand] = [each for each in find_hands([File("day", data)]) if each.text]
    outcome = review_hand(hand.text)
    assert (outcome.pot, outcome.winners) == (500, ["Zoë"])
    assert outcome.hand.header.unit == Unit("EUR")


def test_each_hand_keeps_its_line_even_without_its_start_or_end():
    whole = history()
    parts = [whole.partition("\n")[2], whole[:150] + "\n", "\ufeff" + whole]
    text = "\n".join([*parts, parts[0]])
    lines = [hand.line for hand in split_hands(text)]
    assert lines == [1, 18, 23, 41]


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (b"", NoHands),
        (b"AS KD", NoHands),
        (zipped(a=history())[:-30], Unreadable),
        (zipped(ZIP_BZIP2, a=history()), Unreadable),
        (zipped(a=" " * 3000, b=" " * 3000), TooLarge),
        (history().encode() * 4, TooLarge),
    ],
    ids=range(6),
)
def test_uploads_that_are_refused_whole(data, refusal, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_BYTES", 5000)
    monkeypatch.setattr(uploads, "MOST_HANDS", 3)
    with pytest.raises(refusal):
        find_hands([File("a", data)])


def damaged(rng):
    lines = EXAMPLE.split("\n")
    for _ in range(rng.randint(1, 3)):
        place = rng.randrange(len(lines))
        line, cut = lines[place], rng.randrange(40)
        typo = line[:cut] + rng.choice("0$[]: 9.,s") + line[cut + 1 :]
        lines[place] = rng.choice(["", typo, rng.choice(lines), line[:cut]])
    return "\n".join(lines)


def test_a_damaged_hand_is_refused_or_still_adds_up():
    rng, outcomes = Random(15), []
    for hand in (h for _ in range(150) for h in split_hands(damaged(rng))):
        with suppress(Refusal):
            outcomes.append(review_hand(hand.text))
    assert 200 < len(outcomes) < 420
    for outcome in outcomes:
        steps = [s for street in streets_of(outcome) for s in street.steps]
        assert outcome.hand.total in (outcome.pot, steps[-1].pot)
        assert sum(v.amount for v in verdicts_of(outcome)) == outcome.pot
