"""The work that Guess and Sort offer to classes."""
