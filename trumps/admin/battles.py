from django.contrib import admin
from django.urls import reverse
from django.utils.html import format_html

from cardsite.pages.admin import ReadOnlyAdmin
from cardsite.pages.admin_actions import row_action
from trumps.models.battles import Battle, HeroCard, HeroDeck
from trumps.rules.battle import STARTER_CARDS
from trumps.services import decks

BY_OWNER = ["deck__player__username", "deck__player__nickname"]


@admin.register(HeroDeck)
class HeroDeckAdmin(ReadOnlyAdmin):
    list_display = ["player", "cards", "wins", "losses", "draws", "streak"]
    list_select_related = ["player"]
    list_filter = ["player__last_seen"]
    search_fields = ["player__username", "player__nickname"]
    fields = ["player", "cards", "wins", "losses", "draws", "best_streak"]
    ordering = ["-wins"]
    actions = ["give_cards"]

    @admin.display(ordering="size")
    def cards(self, deck: HeroDeck) -> str:
        """A link to the cards, since a deck of thousands needs paging."""
        url = reverse(
            "admin:trumps_herocard_changelist", query={"deck": deck.pk}
        )
        return format_html('<a href="{}">{}, in order</a>', url, deck.size)

    @row_action(f"Give {STARTER_CARDS} cards", warning=None, permission="act")
    def give_cards(self, deck: HeroDeck) -> str:
        decks.buy(deck.player, STARTER_CARDS)
        return f"Added to {deck}."


@admin.register(HeroCard)
class HeroCardAdmin(ReadOnlyAdmin):
    list_display = [
        "name",
        "deck",
        "place",
        "strength",
        "skill",
        "size",
        "popularity",
    ]
    list_select_related = ["deck__player"]
    list_filter = ["name"]
    search_fields = ["name", *BY_OWNER]
    ordering = ["deck", "position"]

    @admin.display(description="From the top", ordering="position")
    def place(self, card: HeroCard) -> int:
        return card.position - card.deck.top + 1


@admin.register(Battle)
class BattleAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "deck", "field", "outcome", "created"]
    list_select_related = ["deck__player"]
    list_filter = ["outcome", "field", "created"]
    search_fields = BY_OWNER
    ordering = ["-created"]
