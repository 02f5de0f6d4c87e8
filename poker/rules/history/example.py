"""A short made-up session, for trying a review without a file."""

from pathlib import Path

EXAMPLE = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
