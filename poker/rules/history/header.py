"""A hand's first line: its site, number, game, stakes and time."""

import re
from typing import NamedTuple

from cardsite.refusals import quoted
from poker.rules import games
from poker.rules.games import Game
from poker.rules.history.errors import UnreadableHand
from poker.rules.history.money import AMOUNT, CURRENCIES, Unit

OPENING = re.compile(
    r"(?P<site>PokerStars[\w. ]{0,20}?|(?:GG ?)?Poker) (?:Hand|Game) "
    r"#(?P<id>[\w-]{1,40}):",
    re.IGNORECASE,
)
# A tournament's or a mixed game's name comes first, so the last match counts.
GAME_NAMES = re.compile(
    r"""
      (?P<other>(?:\d\ Card\ )?(?:Stud|Razz|Badugi|Courchevel|Pineapple|Irish
        |Fusion|Swap\ Hold.?em|(?:Single\ |Triple\ )?Draw)\b)
    | (?P<short_deck>(?:6\+|Six\ Plus|Short\ ?Deck)(?:\ Hold.?em)?)
    | (?P<omaha_hilo>(?:[56][ -]Card\ )?(?:Omaha|PLO)(?:-?[456])?
        \ ?(?:Hi[/ -]?Lo|H/L|8\b))
    | (?P<omaha>(?:[56][ -]Card\ )?(?:Omaha|PLO)(?:-?[456])?)
    | (?P<holdem>Hold.{0,3}em|\bNLH)
    """,
    re.IGNORECASE | re.VERBOSE,
)
TOURNAMENT = re.compile(r"Tournament #([\w-]{1,40})", re.IGNORECASE)
STAKES = re.compile(
    rf"[( ]({AMOUNT}/{AMOUNT})|Blind ({AMOUNT})|\(({AMOUNT})\)"
)
CURRENCY_CODE = re.compile(r" ([A-Z]{3})\)")
CURRENCY_SIGN = re.compile(r"[A-Z]{0,3}[^\w\s.,'’/]")
TIME = re.compile(
    r"(\d{4})[/.-](\d\d?)[/.-](\d\d?)[ -]+(\d\d?):(\d\d)(?::(\d\d))?", re.ASCII
)
LONGEST_STAKES = 40


class Header(NamedTuple):
    site: str
    site_id: str
    game: Game
    hole_size: int
    stakes: str
    unit: Unit
    played: str  # By the site's clock, in a form that sorts.


def read_header(line: str) -> Header:
    if not (opening := OPENING.match(line)):
        raise UnreadableHand(
            "This hand does not begin as one from PokerStars or GGPoker "
            "does. Its first line may be missing."
        )
    is_stars = opening["site"].lower().startswith("pokerstars")
    time = TIME.search(line, opening.end())
    title = line[opening.end() : time.start() if time else None]
    game, hole_size, terms = _read_game(title)
    found = STAKES.search(terms)
    stakes = "".join(found.groups(""))[:LONGEST_STAKES] if found else ""
    return Header(
        site="PokerStars" if is_stars else "GGPoker",
        site_id=opening["id"],
        game=game,
        hole_size=hole_size,
        stakes=stakes,
        unit=_read_unit(title, terms, stakes),
        played=_sortable(time) if time else "",
    )


def _read_game(title: str) -> tuple[Game, int, str]:
    """The game, its number of hole cards, and the text after its name."""
    if not (names := list(GAME_NAMES.finditer(title))):
        named = quoted(title.strip(" -"))
        raise UnreadableHand(f"{named} names no game that this room knows.")
    name = names[-1]
    if name["other"]:
        raise UnreadableHand(
            f"{quoted(name[0])} is not a game that this room knows: it "
            "reads Hold’em, Omaha and short deck."
        )
    game = games.find_game(str(name.lastgroup))
    sizes = (size for size in game.hole_sizes if str(size) in name[0])
    return game, next(sizes, game.hole_sizes[0]), title[name.end() :]


def _read_unit(title: str, terms: str, stakes: str) -> Unit:
    if tournament := TOURNAMENT.search(title):
        return Unit(tournament=tournament[1])
    if code := CURRENCY_CODE.search(terms):
        return Unit(code[1])
    sign = CURRENCY_SIGN.search(stakes)
    return Unit(CURRENCIES.get(sign[0], sign[0])) if sign else Unit()


def _sortable(time: re.Match[str]) -> str:
    parts = (part.zfill(2) for part in time.groups(""))
    return "{}-{}-{} {}:{}:{}".format(*parts)
