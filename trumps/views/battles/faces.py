"""A hero, as the trading card template wants it."""

from trumps.rules.battle import VALUES, Field, Hero, chances
from trumps.rules.faces import Face, StatRow
from trumps.rules.outcome import Outcome


def hero_face(hero: Hero, hints: bool = False) -> Face:
    return Face(hero.name, [_row(hero, field, hints) for field in Field])


def _row(hero: Hero, field: Field, hints: bool) -> StatRow:
    low, high = VALUES[field][0], VALUES[field][-1]
    return StatRow(
        key=field,
        label=field.title(),
        text=str(hero.value(field)),
        share=(hero.value(field) - low) / (high - low),
        hint=_hint(hero, field) if hints else "",
    )


def _hint(hero: Hero, field: Field) -> str:
    win = chances(hero, field)[Outcome.WIN]
    return f"wins {round(win * 100, 1):g}%"
