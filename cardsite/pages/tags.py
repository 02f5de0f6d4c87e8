"""Tags that every template has."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from django import template
from django.conf import settings
from django.shortcuts import resolve_url
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from lucide.templatetags.lucide import lucide

from cardsite.cards import FULL_DECK, Card, Rank, Suit
from cardsite.pages.release import release, static_version
from cardsite.pages.rooms import shown_rooms
from cardsite.players import policy

register = template.Library()
register.simple_tag(shown_rooms)
register.simple_tag(release)


@register.simple_tag
def role_of(user: Any) -> str:
    """An outsider is a visitor whom the site would not make a guest."""
    if getattr(user, "is_authenticated", False):
        if user.is_pupil:  # Unlike a guest, they take on no visitor's log.
            return "pupil"
        return "guest" if user.is_guest else "account"
    return "visitor" if policy.welcomes_guests() else "outsider"


@register.simple_tag
def site_policy() -> dict[str, Any]:
    """The operator's settings that pages tell visitors of."""
    return {
        "sign_up": settings.SIGN_UP,
        "sign_in": settings.SIGN_IN,
        "public_names": settings.PUBLIC_NAMES,
        "embed_origins": settings.EMBED_ORIGINS,
    }


@register.simple_tag
@cache
def faces_url() -> str:
    return f"{reverse('faces')}?{static_version()}"


@register.simple_tag
def card(value: Card | str | None, size: str = "", extra: str = "") -> str:
    """A face, or the back for None. Size: tiny, small, large or none."""
    face = Card.parse(value) if value and isinstance(value, str) else value
    if not isinstance(face, Card):
        return _svg("back", "Face-down card", f"{size} {extra}")
    symbol = f"{face.code}-small" if size in {"tiny", "small"} else face.code
    return _svg(symbol, str(face), f"suit-{face.suit.code} {size} {extra}")


@register.inclusion_tag("cards/picker.html")
def card_picker(
    instant: bool = False, deck: Sequence[Card] = FULL_DECK
) -> dict[str, Any]:
    """The picker. A rank that is not in `deck` cannot be pressed."""
    held = {card.rank for card in deck}
    ranks = [(rank, rank in held) for rank in Rank]
    return {"ranks": ranks, "suits": list(Suit), "instant": instant}


@register.simple_tag
@cache
def icon(name: str, size: int = 20) -> str:
    """A Lucide icon. It only decorates, so its button needs a label."""
    options = {"class": "icon", "aria-hidden": "true"}
    return lucide(name, size=size, **options)


@register.simple_tag(takes_context=True)
def nav_link(
    context: template.Context,
    to: str,
    label: str,
    exact: bool = False,
    search: str = "",
    within: str = "",
) -> SafeString:
    """A link that is marked on its page and, unless `exact`, below it.

    It leads `to` a URL's name, or to a path that `{% url %}` gave, and
    ends with the query string `search`. Given `within`, it is marked
    below that path instead.
    """
    url = resolve_url(to)
    path = getattr(context.get("request"), "path", "")
    here = path == url if exact else path.startswith(within or url)
    current = "page" if here else "false"
    return format_html(
        '<a href="{}" aria-current="{}">{}</a>', url + search, current, label
    )


@register.simple_tag
def styles(*components: str) -> SafeString:
    urls = [[static(f"css/{name}.css")] for name in components]
    return format_html_join("\n", '<link rel="stylesheet" href="{}">', urls)


@register.simple_tag
def script(name: str) -> SafeString:
    url = static(f"js/{name}.js")
    return format_html('<script type="module" src="{}"></script>', url)


def _svg(symbol: str, label: str, classes: str) -> SafeString:
    return format_html(
        '<svg class="card {}" viewBox="0 0 250 350" role="img" '
        'aria-label="{}"><use href="{}#{}"/></svg>',
        classes.strip(),
        label,
        faces_url(),
        symbol,
    )
