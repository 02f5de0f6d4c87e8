"""Who is playing: guests, accounts and the playerID."""
