"""Cards, battles and scores, as lines of text."""

import click

from trumps_client.arena import POINTS, Score
from trumps_client.heroes import Battle, Card

# Only for drawing bars and for the demo's choice of stat.
RANGES = {
    "strength": (0, 49),
    "skill": (0, 29),
    "size": (5, 10.9),
    "popularity": (0, 9.9),
}
BAR_WIDTH = 20
VERDICTS = {
    "win": ("You win, and take {theirs}.", "green"),
    "draw": ("A draw: you keep {mine}.", "yellow"),
    "loss": ("You lose {mine}.", "red"),
}


def share(card: Card, field: str) -> float:
    low, high = RANGES[field]
    return (card.stats[field] - low) / (high - low)


def show_card(card: Card) -> None:
    click.secho(f"\n{card.name}", bold=True)
    for number, (field, value) in enumerate(card.stats.items(), 1):
        bar = "#" * round(share(card, field) * BAR_WIDTH)
        click.echo(f"  {number} {field:<10} {value:>4} {bar:.<{BAR_WIDTH}}")


def show_battle(battle: Battle) -> None:
    mine, theirs, field = battle.card, battle.opponent_card, battle.field
    click.echo(
        f"{field.title()}: {mine.name} {mine.stats[field]} against "
        f"{theirs.name} {theirs.stats[field]}."
    )
    verdict, colour = VERDICTS[battle.outcome]
    click.secho(verdict.format(mine=mine.name, theirs=theirs.name), fg=colour)


def show_deck(cards: list[Card]) -> None:
    names = ", ".join(card.name for card in cards) or "empty"
    click.echo(f"Your deck ({len(cards)}): {names}.")


def show_score(score: Score, against: str) -> None:
    won, drawn, lost = map(score.count, POINTS)
    click.echo(f"Won {won:,}, drew {drawn:,} and lost {lost:,}.")
    click.echo(f"Score: {score} (95% margin).")
    if abs(score.share - 0.5) <= score.margin:
        click.echo(f"Too close to tell from the {against} bot.")
    elif score.share > 0.5:
        click.echo(f"Stronger than the {against} bot.")
    else:
        click.echo(f"Weaker than the {against} bot.")
