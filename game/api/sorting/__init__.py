"""The sorting lab's routes. None needs a player or stores anything."""

TAGS = ["Sort"]
