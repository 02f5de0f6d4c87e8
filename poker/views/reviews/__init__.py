"""Reviews of a player’s own hand histories."""
