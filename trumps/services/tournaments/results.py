"""A tournament's standings and its games, as rows for a spreadsheet."""

from collections.abc import Iterator

from django.utils.text import slugify

from trumps.rules.tournaments.standings import POINTS, Result
from trumps.services.tournaments.scoreboard import Scoreboard, Table

Row = list[object]

FIGURES = [
    "played",
    "wins",
    "draws",
    "losses",
    "byes",
    "points",
    "buchholz",
    "head_to_head",
    "sonneborn_berger",
]
GAME_COLUMNS: Row = [
    "round",
    "table",
    "game",
    "first",
    "second",
    "first_points",
    "second_points",
    "decided_by",
]


def standing_rows(board: Scoreboard) -> Iterator[Row]:
    yield ["rank", "name", *FIGURES, "withdrawn"]
    for line in board.standings:
        figures = (getattr(line.standing, name) for name in FIGURES)
        withdrawn = "yes" if line.entrant.withdrawn else "no"
        yield [line.standing.rank, line.name, *map(_plain, figures), withdrawn]


def game_rows(board: Scoreboard) -> Iterator[Row]:
    yield GAME_COLUMNS
    for round in range(1, board.tournament.round + 1):
        for table in board.tables_of(round):
            yield from _games_at(table)


SHEETS = {"standings": standing_rows, "games": game_rows}


def results_csv(board: Scoreboard, sheet: str) -> tuple[str, Iterator[Row]]:
    """The name and the rows of the export."""
    name = slugify(board.tournament.name) or "tournament"
    return f"{name}-{sheet}", SHEETS[sheet](board)


def _games_at(table: Table) -> Iterator[Row]:
    pairing = table.pairing
    names = [*(side.name for side in table.sides), ""][:2]
    for game, result in enumerate(pairing.results, 1):
        points = map(_plain, POINTS[Result(result)])
        how = "play" if game <= table.dealt else "forfeit"
        place = [pairing.round, pairing.number, game]
        yield [*place, *names, *points, how if pairing.second else "bye"]


def _plain(number: float) -> float:
    """A whole number without its ".0"."""
    return int(number) if number == int(number) else number
