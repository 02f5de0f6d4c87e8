"""Stylesheets keep to the tokens, and to what Safari 16.5 reads."""

import re
from pathlib import Path

import pytest

SHEETS = sorted(Path(__file__).parents[2].glob("static/css/*.css"))
PIECES = re.compile(r"([^{};]*)([{};])")
SHADING = re.compile(r"#(000.?|fff.?|ffffff..)")


def read(sheet):
    return re.sub(r"/\*.*?\*/", "", sheet.read_text(), flags=re.S)


def nested_selectors(css):
    """The selectors of the rules that stand inside another style rule."""
    around = []
    for text, mark in PIECES.findall(css):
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


def test_a_colour_comes_from_the_tokens():
    strays = [
        f"{sheet.name}: {colour}"
        for sheet in SHEETS
        for colour in re.findall(r"#[0-9a-f]{3,8}\b|\brgba?\(", read(sheet))
        if sheet.name != "tokens.css" and not SHADING.fullmatch(colour)
    ]
    assert strays == []


def test_a_breakpoint_comes_from_the_tokens():
    tokens = SHEETS[0].with_name("tokens.css").read_text()
    widths = set(re.findall(r"\d+rem(?=,\s)", tokens))
    strays = [
        f"{sheet.name}: {condition}"
        for sheet in SHEETS
        for query in re.findall(r"@media[^{]*", read(sheet))
        for condition in re.findall(r"\([^()]*width[^()]*\)", query)
        if not set(re.findall(r"[\d.]+[a-z]+", condition)) <= widths
    ]
    assert strays == []
