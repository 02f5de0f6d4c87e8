"""What Poker offers to classes."""
