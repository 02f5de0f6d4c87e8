"""What a drill says once it has marked an answer."""

from poker.rules.equity import EquityResult
from poker.rules.hand import PokerHand
from poker.rules.wording import for_count, name_hand

BEST_HAND = "The best five cards make {hand}."
EQUITY = (
    "Player 1 wins {wins:,} and splits {ties:,} of the {total:,} run-outs, "
    "for {equity:.1%} of the pot."
)
OUTS = "Player {number} has 1 out.", "Player {number} has {outs} outs."


def explain_hand(hand: PokerHand) -> str:
    return BEST_HAND.format(hand=name_hand(hand.strength))


def explain_equity(result: EquityResult) -> str:
    said = [EQUITY.format(total=result.total, **vars(result.players[0]))]
    for number, player in enumerate(result.players, start=1):
        if player.breakdown and (outs := len(player.breakdown.outs)):
            sentence = for_count(outs, *OUTS)
            said.append(sentence.format(number=number, outs=outs))
    return " ".join(said)
