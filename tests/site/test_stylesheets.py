"""Stylesheets keep to what an older iPhone reads: Safari 16.5."""

import re
from pathlib import Path

import pytest

SHEETS = sorted(Path(__file__).parents[2].glob("static/css/*.css"))
TOKENS = re.compile(r"([^{};]*)([{};])")


def read(sheet):
    return re.sub(r"/\*.*?\*/", "", sheet.read_text(), flags=re.S)


def nested_selectors(css):
    """The selectors of the rules that stand inside another style rule."""
    around = []
    for text, mark in TOKENS.findall(css):
        if mark == "{":
            if not all(outer.startswith("@") for outer in around):
                yield text.strip()
            around.append(text.strip())
        elif mark == "}":
            around.pop()


def test_only_a_rule_within_a_rule_is_nested():
    css = "@media print { a { top: 0; b { top: 0; } } i { top: 0; } }"
    assert list(nested_selectors(css)) == ["b"]


def test_a_nested_rule_begins_with_an_ampersand_not_an_element():
    """Safari before 17.2 drops one that begins with a letter."""
    dropped = [
        f"{sheet.name}: {selector}"
        for sheet in SHEETS
        for selector in nested_selectors(read(sheet))
        if selector[0].isalpha()
    ]
    assert dropped == []


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.name)
def test_a_sheet_needs_nothing_that_safari_16_lacks(sheet):
    css = read(sheet)
    assert "light-dark(" not in css
    assert css.count(" user-select") == css.count("-webkit-user-select")
