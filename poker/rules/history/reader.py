"""One hand's text, read line by line into a record.

Chat and the table's news match no pattern, and are passed over. Nothing that
moves chips can be missed so, since `outcome.py` checks the stated total.
"""

import re
from collections.abc import Callable

from cardsite.cards import FULL_DECK, refuse_repeats
from cardsite.refusals import quoted
from poker.rules.deal_sizes import BOARD_SIZE, FEWEST_PLAYERS, FLOP_SIZE
from poker.rules.history.betting import Betting
from poker.rules.history.errors import UnreadableHand, Unseated
from poker.rules.history.header import read_header
from poker.rules.history.money import AMOUNT, read_hundredths
from poker.rules.history.record import Cards, HandRecord, Move, Seat

LONGEST_HAND = 20_000  # Characters, as is the next.
LONGEST_LINE = 400
MOST_SEATS = 10
CARDS = {
    rank + card.suit.code: card
    for card in FULL_DECK
    for rank in (card.rank.code, card.rank.code.replace("10", "T"))
}
MOVES = {
    "posts the ante": Move.ANTE,
    "posts ante": Move.ANTE,
    "posts small blind": Move.SMALL_BLIND,
    "posts big blind": Move.BIG_BLIND,
    "posts button blind": Move.BUTTON_BLIND,
    "posts missed blind": Move.DEAD_BLIND,
    "posts dead blind": Move.DEAD_BLIND,
    "posts straddle": Move.STRADDLE,
    "straddle": Move.STRADDLE,
    "straddles": Move.STRADDLE,
    "posts": Move.BIG_BLIND,
    "calls": Move.CALL,
    "bets": Move.BET,
    "raises": Move.RAISE,
}
RUNS = ["FIRST", "SECOND", "THIRD"]
RUN = rf"(?:({'|'.join(RUNS)}) )?"
ALL_IN = r"( and (?:is all-in|has reached the .{1,30} cap))*"
BRACKETS = re.compile(r"\[([^\[\]]*)\]")
CHAT = re.compile(r' said, ".*"$')
FEE = re.compile(rf"\| [A-Za-z ]+ ({AMOUNT})")
PRIZE = re.compile(rf"(?:won|collected) \(({AMOUNT})\)")
SEEN = re.compile(r"(?:showed|mucked) \[([^\[\]]*)\]")
CUT_SHORT = "This hand is cut short: it stops before its summary ends."


def read_record(text: str) -> HandRecord:
    if len(text) > LONGEST_HAND:
        message = f"This hand is longer than {LONGEST_HAND:,} characters."
        raise UnreadableHand(message)
    lines = (line.strip()[:LONGEST_LINE] for line in _unquoted(text))
    reader = _Reader(HandRecord(read_header(next(lines))))
    for line in filter(None, lines):
        reader.read(line)
    return reader.finish()


def _unquoted(text: str) -> list[str]:
    """The lines, less the marks with which an email quotes them."""
    lines = text.split("\n")
    is_quoted = text.startswith(">")
    return [line.lstrip("> ") for line in lines] if is_quoted else lines


class _Reader:
    def __init__(self, hand: HandRecord) -> None:
        self.hand, self.betting = hand, Betting(hand)
        self.named: dict[str, Seat] = {}
        self.dealt: list[Seat] = []
        self.patterns = PLAY
        self.is_whole = False

    def read(self, line: str) -> None:
        """Act on the first pattern that fits with a seated player's name."""
        unseated = None
        for pattern, handle in () if CHAT.search(line) else self.patterns:
            if found := pattern.fullmatch(line):
                try:
                    handle(self, *found.groups(""))
                    return
                except Unseated as refusal:
                    unseated = refusal
        if unseated:
            raise unseated

    def finish(self) -> HandRecord:
        hand, acted = self.hand, self.betting.spent
        if not self.is_whole:
            raise UnreadableHand(CUT_SHORT)
        hand.seats = [seat for seat in hand.seats if seat in acted]
        if len(hand.seats) < FEWEST_PLAYERS:
            raise UnreadableHand("Fewer than two players take part.")
        if all(seat.has_folded for seat in hand.seats):
            self.betting.take_back_last_fold()
        hero = (
            self.dealt[0] if len(self.dealt) == 1 else self.named.get("Hero")
        )
        hand.hero = hero if hero in acted else None
        _check_cards(hand)
        return hand

    def seat_of(self, name: str) -> Seat:
        if seat := self.named.get(name.strip()):
            return seat
        raise Unseated(f"{quoted(name)} plays, but has no seat.")

    def cards_in(self, text: str) -> Cards:
        codes = text.upper().replace(",", " ").split()
        if wrong := [code for code in codes if code not in CARDS]:
            raise UnreadableHand(f"{quoted(wrong[0])} is not a card.")
        refuse_repeats(cards := [CARDS[code] for code in codes])
        return self.hand.header.game.read_cards(cards)

    def button(self, number: str) -> None:
        self.hand.button = int(number)

    def seat(self, number: str, name: str, stack: str) -> None:
        seat = Seat(int(number), name.strip(), read_hundredths(stack))
        if self.named.setdefault(seat.name, seat) is not seat:
            raise UnreadableHand(f"Two seats have the name {quoted(name)}.")
        if len(self.named) > MOST_SEATS:
            raise UnreadableHand(f"There are more than {MOST_SEATS} seats.")
        self.hand.seats.append(seat)

    def deal(self, name: str, cards: str) -> None:
        # A name may end in brackets, and GGPoker lists unseen hands too.
        if f"{name} [{cards}]" not in self.named and cards.strip():
            self.dealt.append(self.seat_of(name))
            self.show(name, cards)

    def show(self, name: str, cards: str) -> None:
        seat = self.seat_of(name)
        seat.cards = tuple(dict.fromkeys(seat.cards + self.cards_in(cards)))

    def fold(self, name: str, cards: str) -> None:
        self.betting.act(self.seat_of(name), Move.FOLD)
        if cards:
            self.show(name, cards)

    def check(self, name: str) -> None:
        self.betting.act(self.seat_of(name), Move.CHECK)

    def bet(self, name: str, verb: str, amount: str, all_in: str) -> None:
        seat, move = self.seat_of(name), MOVES[verb]
        self.betting.act(seat, move, read_hundredths(amount), bool(all_in))

    def both_blinds(self, name: str, amount: str, all_in: str) -> None:
        seat, posted = self.seat_of(name), read_hundredths(amount)
        self.betting.post_both_blinds(seat, posted, bool(all_in))

    def give_back(self, amount: str, name: str) -> None:
        self.betting.give_back(self.seat_of(name), read_hundredths(amount))

    def street(self, run: str, cards: str) -> None:
        board = self.cards_in(" ".join(BRACKETS.findall(cards)))
        boards, place = self.hand.boards, RUNS.index(run) if run else 0
        boards += [()] * (place + 1 - len(boards))
        # GGPoker may list the earlier cards in another order.
        boards[place] = tuple(dict.fromkeys(boards[place] + board))
        if not place:
            self.betting.begin_street(len(boards[0]))

    def collect(self, name: str, amount: str) -> None:
        self.seat_of(name).collected += read_hundredths(amount)

    def cash_out(self, name: str, amount: str) -> None:
        self.seat_of(name).has_cashed_out = True
        self.compensate(name, amount)

    def compensate(self, name: str, amount: str) -> None:
        self.seat_of(name).insured += read_hundredths(amount)

    def charge(self, name: str, amount: str) -> None:
        self.seat_of(name).insured -= read_hundredths(amount)

    def drop(self, amount: str) -> None:
        self.hand.dropped += read_hundredths(amount)

    def cancel(self) -> None:
        raise UnreadableHand("The site cancelled this hand.")

    def summary(self) -> None:
        self.patterns = SUMMARY

    def total(self, amount: str, rest: str) -> None:
        self.hand.total = read_hundredths(amount)
        self.hand.fees = sum(map(read_hundredths, FEE.findall(rest)))

    def result(self, number: str, text: str) -> None:
        self.is_whole = True
        for seat in self.hand.seats:
            if seat.number == int(number):
                self._note_result(seat, text.removeprefix(seat.name))

    def _note_result(self, seat: Seat, text: str) -> None:
        seat.awarded = sum(map(read_hundredths, PRIZE.findall(text)))
        seat.has_folded |= " folded " in text
        if seen := SEEN.search(text):
            self.show(seat.name, seen[1])


def _check_cards(hand: HandRecord) -> None:
    held = [card for seat in hand.seats for card in seat.cards]
    for board in hand.boards:
        refuse_repeats([*held, *board])
        if board and not FLOP_SIZE <= len(board) <= BOARD_SIZE:
            raise UnreadableHand("The board is not three to five cards.")
    header, most = hand.header, max(len(seat.cards) for seat in hand.seats)
    if most > max(header.game.hole_sizes):
        message = f"A player has {most} cards, too many for this game."
        raise UnreadableHand(message)
    hand.header = header._replace(hole_size=max(header.hole_size, most))


Patterns = list[tuple[re.Pattern[str], Callable[..., None]]]


def _compiled(handlers: dict[str, Callable[..., None]]) -> Patterns:
    return [(re.compile(text), handle) for text, handle in handlers.items()]


# A name may hold anything, so each pattern is anchored at the line's end.
PLAY = _compiled({
    rf"Seat (\d\d?): (.+) \(({AMOUNT})(?: in chips.*\)|\)).*": _Reader.seat,
    r"(.+): folds(?: \[([^\[\]]*)\])?": _Reader.fold,
    rf"(.+): ({'|'.join(MOVES)}) (?:{AMOUNT} to |to )?({AMOUNT}){ALL_IN}":
        _Reader.bet,
    r"(.+): checks": _Reader.check,
    rf"\*\*\* {RUN}(?:FLOP|TURN|RIVER) \*\*\*(.*)": _Reader.street,
    r"\*\*\* SUMMARY \*\*\*": _Reader.summary,
    r"(.+): shows \[([^\[\]]*)\](?: \(.*\))?": _Reader.show,
    r"Dealt to (.+) \[([^\[\]]*)\]": _Reader.deal,
    rf"Uncalled bet \(({AMOUNT})\) returned to (.+)": _Reader.give_back,
    rf"(.+) collected ({AMOUNT}) from (?:\w+ )?pot(?:[- ]\d+)?\.?":
        _Reader.collect,
    r"Table .* Seat #(\d\d?) is the button": _Reader.button,
    rf"(.+): posts small & big blinds ({AMOUNT}){ALL_IN}": _Reader.both_blinds,
    rf"(.+) cashed out the hand for ({AMOUNT})(?: \|.*)?": _Reader.cash_out,
    r"(.+): (?:Receives Cashout|get \w* ?compensation of all-in insurance) "
    rf"\(({AMOUNT})\)": _Reader.compensate,
    r"(.+): (?:Pays Cashout Risk|pay premium of all-in insurance) "
    rf"\(({AMOUNT})\)": _Reader.charge,
    rf"Cash Drop to Pot ?: total ({AMOUNT})": _Reader.drop,
    r"Hand (?:was )?cancell?ed.*": _Reader.cancel,
})  # fmt: skip
SUMMARY = _compiled({
    r"Seat (\d\d?): +(.*)": _Reader.result,
    rf"Total pot ({AMOUNT})(.*)": _Reader.total,
    r"Hand (?:was )?cancell?ed.*": _Reader.cancel,
})  # fmt: skip
