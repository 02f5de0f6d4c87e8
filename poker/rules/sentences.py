"""Every sentence of a showdown, whole. `explanation.py` chooses among them."""

SENTENCES = {
    "wins": "{who} wins",
    "split": "{who} split the pot",
    "leads": "{who} leads so far",
    "are_level": "{who} are level so far",
    "made_hand": "{hand} beats {other_hand}.",
    "made_hand_with_aside": "{hand}, beats {other_hand}.",
    "lost_to_hand": "Loses to {hand}.",
    "lost_high": "Loses the high half to {hand}.",
    "lost_to_pair": "{highers} beat {lowers}.",
    "lost_to_kicker": "The {higher} kicker beats the {lower}.",
    "lost_to_flush": "On the {nth} card, the {higher} beats the {lower}.",
    "counterfeit": "A third pair, the {pair}, does not count.",
    "scoops": "{who} scoops the pot",
    "unopposed": "{who} is the only player left in this pot.",
    "only_shown": "{who} shows {hand}, and nobody else shows.",
    "none_shown": "Nobody shows a hand, so the pot is split.",
    "no_low": "Nobody has a low, so the high hand takes the whole pot.",
    "no_low_so_far": "Nobody has a low so far.",
    "best_high": "{who} has the best high.",
    "best_low": "{who} has the best low, {low}.",
    "tie_low": "{who} share the best low, {low}.",
    "lost_low": "The {low} low beats {other_low}.",
    "has_no_low": "This hand makes no low: that takes five different ranks "
    "of eight or lower, exactly two of them from the hand.",
    "counterfeit_low": "The low is counterfeited: the board pairs this "
    "hand’s {rank}.",
    "counterfeited": "{who} is counterfeited by the {rank} on the board.",
    "quartered": "{who} is quartered: half of one half is a quarter of the "
    "pot.",
    "are_quartered": "{who} are quartered: half of one half is a quarter of "
    "the pot.",
    "barred": "Exactly two hole cards must play, so this is not {hand}.",
    "barred_winner": "{who} does not have {hand}: exactly two hole cards "
    "must play.",
    "one_suited": "One {suit} in the hand makes no flush, however many are "
    "on the board: exactly two hole cards must play.",
    "short_straight": "In short deck the ace also plays below the six, so "
    "A-6-7-8-9 is a straight.",
    "flush_is_higher": "In short deck a flush beats a full house.",
    "trips_are_higher": "In this game three of a kind beats a straight.",
    "odd_to_high": "The odd chip goes to the high half.",
    "odd_to_seat": "{who} gets an odd chip for sitting earliest.",
    "odd_to_seats": "{who} get an odd chip each for sitting earliest.",
    # Each of these is said of some players, of both, or of all.
    "two_pair": "{who} have two pair, {first} up; {highers} beat {lowers}.",
    "both_two_pair": "Both have two pair, {first} up; {highers} beat "
    "{lowers}.",
    "all_two_pair": "All have two pair, {first} up; {highers} beat {lowers}.",
    "full_house": "{who} have a full house with three {first}; {highers} "
    "beat {lowers}.",
    "both_full_house": "Both have a full house with three {first}; {highers} "
    "beat {lowers}.",
    "all_full_house": "All have a full house with three {first}; {highers} "
    "beat {lowers}.",
    "kicker": "{who} have {hand}; the {higher} kicker beats the {lower}.",
    "both_kicker": "Both have {hand}; the {higher} kicker beats the {lower}.",
    "all_kicker": "All have {hand}; the {higher} kicker beats the {lower}.",
    "flush": "{who} have {hand}; on the {nth} card, the {higher} beats the "
    "{lower}.",
    "both_flush": "Both have {hand}; on the {nth} card, the {higher} beats "
    "the {lower}.",
    "all_flush": "All have {hand}; on the {nth} card, the {higher} beats the "
    "{lower}.",
    "tie_so_far": "{who} have {hand}.",
    "both_tie_so_far": "Both have {hand}.",
    "all_tie_so_far": "All have {hand}.",
    "tie_so_far_kicker": "{who} have {hand}, with {a_kicker} kicker.",
    "both_tie_so_far_kicker": "Both have {hand}, with {a_kicker} kicker.",
    "all_tie_so_far_kicker": "All have {hand}, with {a_kicker} kicker.",
    "tie_so_far_kickers": "{who} have {hand}, with {kickers}.",
    "both_tie_so_far_kickers": "Both have {hand}, with {kickers}.",
    "all_tie_so_far_kickers": "All have {hand}, with {kickers}.",
    "tie_on_board": "{who} play the board: {hand}, so the pot is split.",
    "both_tie_on_board": "Both play the board: {hand}, so the pot is split.",
    "all_tie_on_board": "All play the board: {hand}, so the pot is split.",
    "tie_on_board_kicker": "{who} play the board: {hand}, with {a_kicker} "
    "kicker, so the pot is split.",
    "both_tie_on_board_kicker": "Both play the board: {hand}, with "
    "{a_kicker} kicker, so the pot is split.",
    "all_tie_on_board_kicker": "All play the board: {hand}, with {a_kicker} "
    "kicker, so the pot is split.",
    "tie_on_board_kickers": "{who} play the board: {hand}, with {kickers}, "
    "so the pot is split.",
    "both_tie_on_board_kickers": "Both play the board: {hand}, with "
    "{kickers}, so the pot is split.",
    "all_tie_on_board_kickers": "All play the board: {hand}, with {kickers}, "
    "so the pot is split.",
    "tie": "{who} have {hand}; only five cards count, so the pot is split.",
    "both_tie": "Both have {hand}; only five cards count, so the pot is "
    "split.",
    "all_tie": "All have {hand}; only five cards count, so the pot is split.",
    "tie_kicker": "{who} have {hand}, with {a_kicker} kicker; only five "
    "cards count, so the pot is split.",
    "both_tie_kicker": "Both have {hand}, with {a_kicker} kicker; only five "
    "cards count, so the pot is split.",
    "all_tie_kicker": "All have {hand}, with {a_kicker} kicker; only five "
    "cards count, so the pot is split.",
    "tie_kickers": "{who} have {hand}, with {kickers}; only five cards "
    "count, so the pot is split.",
    "both_tie_kickers": "Both have {hand}, with {kickers}; only five cards "
    "count, so the pot is split.",
    "all_tie_kickers": "All have {hand}, with {kickers}; only five cards "
    "count, so the pot is split.",
    "tie_high": "{who} have {hand}, so the high half is split.",
    "both_tie_high": "Both have {hand}, so the high half is split.",
    "all_tie_high": "All have {hand}, so the high half is split.",
    "tie_high_kicker": "{who} have {hand}, with {a_kicker} kicker, so the "
    "high half is split.",
    "both_tie_high_kicker": "Both have {hand}, with {a_kicker} kicker, so "
    "the high half is split.",
    "all_tie_high_kicker": "All have {hand}, with {a_kicker} kicker, so the "
    "high half is split.",
    "tie_high_kickers": "{who} have {hand}, with {kickers}, so the high half "
    "is split.",
    "both_tie_high_kickers": "Both have {hand}, with {kickers}, so the high "
    "half is split.",
    "all_tie_high_kickers": "All have {hand}, with {kickers}, so the high "
    "half is split.",
}
