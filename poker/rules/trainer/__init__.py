"""Drills that deal the cases people get wrong."""

from poker.rules.trainer.cases import CASES, Case
from poker.rules.trainer.drills import DRILLS, Drill, Marking
from poker.rules.trainer.patterns import Deal

__all__ = ["CASES", "DRILLS", "Case", "Deal", "Drill", "Marking"]
