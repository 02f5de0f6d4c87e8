"""Hand histories from PokerStars and GGPoker: read, ruled on and replayed."""
