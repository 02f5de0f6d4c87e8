"""A ruling in whole sentences. Facts alone choose which one is said."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from poker.rules import traps, wording
from poker.rules.pots import Half, Pot
from poker.rules.ruling import Decider, decider, deciding_place
from poker.rules.sentences import SENTENCES
from poker.rules.strength import Category, Strength

if TYPE_CHECKING:
    from poker.rules.showdown import Showdown

UPSETS = {
    Category.FLUSH: "flush_is_higher",
    Category.THREE_OF_A_KIND: "trips_are_higher",
}


def verdict(table: "Showdown") -> str:
    """A headline: who has the pot, or is ahead in it."""
    won = "scoops" if table.best.low else "wins"
    keys = (won, "split") if table.is_over else ("leads", "are_level")
    return _say_of(table, table.winners, *keys)


def explain_pot(table: "Showdown") -> str:
    """Why the winners win, and the rule that others may have missed."""
    if len(table.live) == 1:
        return _say_of(table, table.live, "unopposed")
    if not table.shown:
        return _say("none_shown")
    said = [*_name_high(table), _explain_high(table), *_surprises(table)]
    return " ".join(said + list(_explain_low(table)))


def explain_payment(table: "Showdown", pot: Pot) -> str:
    """Why one pot is paid as it is. `table` holds only its contenders."""
    said = [explain_pot(table)]
    high = sum(share.amount for share in pot.shares if share.half is Half.HIGH)
    if table.best.low and 2 * high > pot.amount:
        said.append(_say("odd_to_high"))
    if lucky := sorted({each.seat for each in pot.shares if each.odd_chip}):
        said.append(_say_of(table, lucky, "odd_to_seat", "odd_to_seats"))
    return " ".join(said)


def explain_seat(table: "Showdown", seat: int) -> str:
    """What one player may have misread, and why they lose, if so."""
    if seat not in table.shown:
        return ""
    said = [*_misreadings(table, seat), *_high_loss(table, seat)]
    return " ".join(said + list(_low_loss(table, seat)))


def _name_high(table: "Showdown") -> Iterator[str]:
    """Where others take the low, a headline does not say who has the high."""
    if len(table.best.high) == 1 and len(table.winners) > 1:
        yield _say_of(table, table.best.high, "best_high")


def _explain_high(table: "Showdown") -> str:
    if len(table.shown) == 1:
        hand = wording.name_hand(max(table.shown.values()).strength)
        return _say_of(table, table.best.high, "only_shown", hand=hand)
    best, runner_up, part, seats = table.ruling
    terms = _terms(best, runner_up)
    if part is Decider.MADE_HAND:
        has_aside = wording.has_aside(best)
        key = "made_hand_with_aside" if has_aside else "made_hand"
        return _say(key, **terms)
    if len(seats) < len(table.held):
        return _say_of(table, seats, _high_key(table), **terms)
    everyone = "both" if len(seats) == 2 else "all"
    return _say(f"{everyone}_{_high_key(table)}", **terms)


def _high_key(table: "Showdown") -> str:
    match table.ruling.decider, table.ruling.best.category:
        case Decider.SECOND_GROUP, category:
            return category.value
        case Decider.KICKER, category:
            return "flush" if category is Category.FLUSH else "kicker"
    match table.ruling.best.kickers:
        case []:
            return _tie_key(table)
        case [_]:
            return f"{_tie_key(table)}_kicker"
    return f"{_tie_key(table)}_kickers"


def _tie_key(table: "Showdown") -> str:
    if not table.is_over:
        return "tie_so_far"
    if table.best.low:
        return "tie_high"
    return "tie_on_board" if table.board_plays else "tie"


def _surprises(table: "Showdown") -> Iterator[str]:
    """The rules of this game without which another hand might have won."""
    best = max(table.shown.values()).strength
    if traps.is_short_straight(best):
        yield _say("short_straight")
    strengths = (hand.strength for hand in table.shown.values())
    if any(traps.upsets_usual_order(best, each) for each in strengths):
        yield _say(UPSETS[best.category])
    for seat in table.shown:
        barred = table.barred_hand(seat)
        if barred and barred > best and seat not in table.best.high:
            hand = wording.name_hand(barred)
            yield _say_of(table, [seat], "barred_winner", hand=hand)


def _explain_low(table: "Showdown") -> Iterator[str]:
    if best := table.best_low:
        keys = "best_low", "tie_low"
        yield _say_of(table, table.best.low, *keys, low=best.description)
    elif table.game.has_low:
        yield _say("no_low" if table.is_over else "no_low_so_far")
    for seat in table.shown:
        if rank := table.counterfeited_low(seat):
            name = wording.RANKS[rank]
            yield _say_of(table, [seat], "counterfeited", rank=name)
    if table.quartered:
        yield _say_of(table, table.quartered, "quartered", "are_quartered")


def _misreadings(table: "Showdown", seat: int) -> Iterator[str]:
    if barred := table.barred_hand(seat):
        suit = traps.one_card_short(table.held[seat], table.board)
        if suit and barred.category is Category.FLUSH:
            yield _say("one_suited", suit=wording.SUITS[suit])
        else:
            yield _say("barred", hand=wording.name_hand(barred))
    elif rank := table.counterfeited_rank(seat):
        yield _say("counterfeit", pair=wording.PLURALS[rank])
    if traps.is_short_straight(table.shown[seat].strength):
        yield _say("short_straight")


def _high_loss(table: "Showdown", seat: int) -> Iterator[str]:
    best, own = max(table.shown.values()).strength, table.shown[seat].strength
    is_flush = best.category is Category.FLUSH
    key = {
        Decider.MADE_HAND: "lost_to_hand",
        Decider.SECOND_GROUP: "lost_to_pair",
        Decider.KICKER: "lost_to_flush" if is_flush else "lost_to_kicker",
    }.get(decider(best, own))
    if key == "lost_to_hand" and table.best.low:
        key = "lost_high"
    if key:
        yield _say(key, **_terms(best, own))
    if traps.upsets_usual_order(best, own):
        yield _say(UPSETS[best.category])


def _low_loss(table: "Showdown", seat: int) -> Iterator[str]:
    best, own = table.best_low, table.lows[seat]
    if rank := table.counterfeited_low(seat):
        yield _say("counterfeit_low", rank=wording.RANKS[rank])
    if best and not own:
        yield _say("has_no_low")
    elif best and own and seat not in table.best.low:
        yield _say("lost_low", low=best.description, other_low=own.description)
    if seat in table.quartered:
        yield _say_of(table, [seat], "quartered")


def _terms(best: Strength, other: Strength) -> dict[str, str]:
    """The parameters of a sentence that compares these two hands."""
    is_close = best.level == other.level and best != other
    place = deciding_place(best, other) if is_close else 0
    kickers = [wording.RANKS[rank] for rank in best.kickers]
    return {
        "hand": wording.name_hand(best),
        "a_kicker": wording.WITH_ARTICLE[max(best.kickers, default=0)],
        "kickers": wording.list_words(kickers or [""]),
        "other_hand": wording.name_hand(other),
        "first": wording.PLURALS[best.ranks[0]],
        "nth": wording.ORDINALS[place],
        "higher": wording.RANKS[best.ranks[place]],
        "lower": wording.RANKS[other.ranks[place]],
        "highers": wording.PLURALS[best.ranks[place]],
        "lowers": wording.PLURALS[other.ranks[place]],
    }


def _say_of(
    table: "Showdown", seats: Sequence[int], *keys: str, **terms: str
) -> str:
    """A sentence about players. A second key is for more than one."""
    who = wording.name_players(seats, table.names)
    return _say(keys[0 if len(seats) == 1 else -1], who, **terms)


def _say(key: str, who: str = "", **terms: str) -> str:
    # Names go in last, so that they keep their own capitals.
    sentence = wording.capitalised(SENTENCES[key].format(who="{}", **terms))
    return sentence.format(who)
