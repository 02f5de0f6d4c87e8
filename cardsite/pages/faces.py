"""Where the pips go on each card, for the one template that draws them."""

from functools import cache
from xml.etree import ElementTree

from django.template.loader import render_to_string

from cardsite.cards import FULL_DECK, Card, Suit

LEFT, CENTRE, RIGHT = 86, 125, 164
RED, BLACK = "#b8252b", "#20242b"  # As in tokens.css.
SVG = "http://www.w3.org/2000/svg"
TOP, MIDDLE, BOTTOM = 76, 175, 274


def _both_sides(*heights: int) -> list[tuple[int, int]]:
    return [(x, y) for y in heights for x in (LEFT, RIGHT)]


def _centre(*heights: int) -> list[tuple[int, int]]:
    return [(CENTRE, y) for y in heights]


PIPS = {
    2: _centre(TOP, BOTTOM),
    3: _centre(TOP, MIDDLE, BOTTOM),
    4: _both_sides(TOP, BOTTOM),
    5: _both_sides(TOP, BOTTOM) + _centre(MIDDLE),
    6: _both_sides(TOP, MIDDLE, BOTTOM),
    7: _both_sides(TOP, MIDDLE, BOTTOM) + _centre(125),
    8: _both_sides(TOP, MIDDLE, BOTTOM) + _centre(125, 225),
    9: _both_sides(TOP, 142, 208, BOTTOM) + _centre(MIDDLE),
    10: _both_sides(TOP, 142, 208, BOTTOM) + _centre(109, 241),
}


@cache
def draw_faces() -> str:
    """One SVG with a symbol for each face, large and small, and the back."""
    faces = [(card, PIPS.get(card.rank.number)) for card in FULL_DECK]
    context = {"faces": faces, "middle": MIDDLE}
    return render_to_string("cards/faces.svg", context)


@cache
def draw_face(card: Card) -> str:
    """One face as a picture of its own, for use away from the site."""
    shapes, symbol = _parts()["defs"], _parts()[card.code]
    colour = RED if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else BLACK
    whole = {"xmlns": SVG, "width": "250", "height": "350", "color": colour}
    picture = ElementTree.Element("svg", symbol.attrib | whole)
    picture.extend([shapes, *symbol])
    return ElementTree.tostring(picture, encoding="unicode")


@cache
def _parts() -> dict[str, ElementTree.Element]:
    """The shared shapes and each symbol, with tags free of the namespace."""
    sheet = ElementTree.fromstring(draw_faces().replace(f'xmlns="{SVG}"', ""))
    return {part.get("id", part.tag): part for part in sheet}
