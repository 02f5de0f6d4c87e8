"""Drills that deal the cases people get wrong."""

from poker.rules.trainer.case import Case
from poker.rules.trainer.drills import CASES, DRILLS, Drill, find_drill
from poker.rules.trainer.patterns import Deal

__all__ = ["CASES", "DRILLS", "Case", "Deal", "Drill", "find_drill"]
