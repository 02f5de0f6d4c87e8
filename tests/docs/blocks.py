"""The fenced code blocks of the manual."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def blocks(page, url="http://localhost:4000"):
    """(language, code) for each, pointed at the server at `url`."""
    text = page.read_text("utf-8").replace("http://localhost:4000", url)
    return FENCE.findall(text)


def from_guide(language, url):
    return dict(blocks(ROOT / "docs" / "classic-api.md", url))[language]
