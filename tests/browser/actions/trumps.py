from tests.browser.actions import Action
from tests.factories.battles import deck_with
from tests.factories.matches import LADDER, match_between, passed_game
from tests.factories.packs import (
    ANIMALS_CSV,
    PackDraftFactory,
    StoredPackFactory,
)
from tests.factories.pictures import photo
from tests.factories.players import PlayerFactory
from trumps.models.battles import Battle, HeroCard
from trumps.models.matches import Match, Seat
from trumps.models.packs import PackDraft, StoredPack
from trumps.models.rounds import MatchRound
from trumps.rules.battle import Field
from trumps.services import battles
from trumps.services.matches import lobby, moves

MATCH = "/trumps/matches/<uuid:match_id>/"
PASSING = "/trumps/matches/pass-and-play/"
PACK = "/trumps/packs/<uuid:pack_id>/"


def with_a_deck(player):
    deck_with(player, 5)


def after_a_battle(player):
    deck_with(player, 5)
    HeroCard.objects.update(strength=7)
    return f"/trumps/battles/{battles.fight(player, Field.SKILL).pk}/"


def invited(player):
    match_id = lobby.create(PlayerFactory(), LADDER, open_seats=1)
    return f"/trumps/matches/{match_id}/join/"


def challenged(player):
    lobby.create(PlayerFactory(), LADDER, open_seats=1, challenge=player.name)


def in_a_match(player):
    piles = [[9, 8, 7, 6, 5], [0, 1, 2, 3, 4]]
    match_id = match_between(player, bots=["easy"], piles=piles)
    return f"/trumps/matches/{match_id}/"


def after_a_match(player):
    match_id = match_between(player, bots=["easy"])
    moves.resign(player, match_id)
    return f"/trumps/matches/{match_id}/"


def passing_a_tablet(player):
    return f"{PASSING}{passed_game(player)}/"


def with_a_draft(player):
    return f"/trumps/packs/new/{PackDraftFactory(player=player).pk}/"


def with_a_pack(below):
    def arrange(player):
        return StoredPackFactory(player=player).get_absolute_url() + below

    return arrange


def with_a_friends_pack(player):
    return StoredPackFactory(shared=True).get_absolute_url()


def revisions():
    return StoredPack.objects.get(player__isnull=False).revision


def name_a_pack(page):
    page.get_by_label("Pack name").fill("Pets")
    page.get_by_role("textbox", name="Stat 1", exact=True).fill("Mass")


def choose_an_owl(page):
    owl = {"name": "owl.jpg", "mimeType": "image/jpeg", "buffer": photo()}
    page.locator("#files").set_input_files(owl)


def seat_nobody(page):
    page.get_by_label("Seat 2").select_option("Nobody")


ACTIONS = [
    Action(
        route="/trumps/",
        arrange=with_a_deck,
        control="Strength",
        shows="against",
        count=Battle.objects.count,
    ),
    Action(
        route="/trumps/battles/<uuid:battle_id>/",
        arrange=after_a_battle,
        control="Strength",
        shows="Strength 7 against",
        count=Battle.objects.count,
    ),
    *(
        Action(
            route=route,
            arrange=with_a_deck,
            control="Get heroes",
            shows="Now on top of your deck",
            count=HeroCard.objects.count,
        )
        for route in ("/trumps/deck/", "/trumps/store/")
    ),
    Action(
        route=PASSING,
        fill={"Player 1": "Mia", "Player 2": "Dad"},
        control="Deal the cards",
        shows="Show my card",
        count=Match.objects.count,
        bad=({"Player 2": ""}, "Name at least 2 people"),
    ),
    Action(
        route=f"{PASSING}<uuid:game_id>/",
        arrange=passing_a_tablet,
        control="Show my card",
        shows="Your pick, Mia",
        count=lambda: Match.objects.get().version,
    ),
    Action(
        route="/trumps/matches/",
        control="Start the match",
        shows="A bot picks in",
        count=Match.objects.count,
        bad=(seat_nobody, "Seat a friend or a bot"),
    ),
    Action(
        route="/trumps/matches/open/",
        control="Open the table",
        shows="anyone can find this table",
        count=Match.objects.count,
        bad=({"Challenge by name": "Nemo"}, "No account is called"),
    ),
    Action(
        route="/trumps/matches/open/",
        arrange=challenged,
        control="Accept",
        shows="is picking",
        count=lambda: Seat.objects.filter(is_open=False).count(),
    ),
    Action(
        route=f"{MATCH}join/",
        arrange=invited,
        fill={"Your name at the table": "Sam"},
        control="Take a seat",
        shows="is picking",
        count=lambda: Seat.objects.filter(is_open=False).count(),
        bad=({"Your name at the table": "Admin"}, "staff"),
        signed_in=False,
    ),
    Action(
        route=MATCH,
        arrange=in_a_match,
        control="Height",
        shows="You take it.",
        count=MatchRound.objects.count,
    ),
    Action(
        route=MATCH,
        arrange=after_a_match,
        control="Rematch",
        shows="A bot picks in",
        count=Match.objects.count,
    ),
    Action(
        route="/trumps/packs/new/",
        fill={"Or paste its cells": ANIMALS_CSV},
        control="Preview the cards",
        shows="Check your pack",
        count=PackDraft.objects.count,
        bad=({"Or paste its cells": "just words"}, "not a table"),
    ),
    Action(
        route="/trumps/packs/new/<uuid:draft_id>/",
        arrange=with_a_draft,
        control="Save the pack",
        shows="ready to play",
        count=StoredPack.objects.count,
        bad=({"Pack name": ""}, "required"),
    ),
    Action(
        route=PACK,
        arrange=with_a_friends_pack,
        control="Make a copy",
        shows="yours to edit",
        count=StoredPack.objects.count,
    ),
    Action(
        route=f"{PACK}edit/",
        arrange=with_a_pack("edit/"),
        fill={"Name": "Zoo"},
        control="Save",
        shows="The pack is saved.",
        count=revisions,
        bad=({"Add a stat": "Mass"}, "Mass"),
    ),
    Action(
        route=f"{PACK}cards/<int:number>/",
        arrange=with_a_pack("cards/1/"),
        fill={"Name": "Fox"},
        control="Save",
        shows="“Fox” is saved.",
        count=revisions,
        bad=({"Mass": "", "Legs": ""}, "at least one value"),
    ),
    Action(
        route=f"{PACK}cards/new/",
        arrange=with_a_pack("cards/new/"),
        fill={"Name": "Fox", "Legs": "4"},
        control="Save and add another",
        shows="“Fox” is saved.",
        count=revisions,
        bad=({"Legs": ""}, "at least one value"),
    ),
    Action(
        route="/trumps/packs/<uuid:pack_id>/print/",
        arrange=with_a_pack("print/"),
        control=lambda page: page.get_by_label("Fronts only"),
        shows="on one side",
        method="GET",
    ),
    Action(
        route="/trumps/packs/start/",
        fill=name_a_pack,
        control="Add the first card",
        shows="Card 1 of Pets",
        count=StoredPack.objects.count,
    ),
    Action(
        route=f"{PACK}pictures/",
        arrange=with_a_pack("pictures/"),
        fill=choose_an_owl,
        control="Add them",
        shows="Added: 1.",
        count=revisions,
    ),
]
