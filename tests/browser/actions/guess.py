from game.models.drills import DrillAnswer, DrillItem
from game.models.rounds import StoredGuess, StoredRound
from game.models.stacks import Stack
from tests.browser.actions import Action
from tests.factories.guess import DrillItemFactory, RoundFactory, StackFactory

ROUND = "/guess/rounds/<uuid:round_id>/"
STACK = "/guess/stacks/<slug:key>/"
BACKWARDS = ({"From position": "5", "To position": "2"}, "comes after")
REPEATED = ({"Cards, top first": "4C 2H 4C"}, "at both positions")


def in_a_round(player, **details):
    started = RoundFactory(player=player, codes="2H 3H 4H", **details)
    return f"/guess/rounds/{started.pk}/"


def at_a_stack(page=""):
    return lambda player: (
        f"/guess/stacks/{StackFactory(player=player).key}/{page}"
    )


def with_pegs_to_copy(player):
    StackFactory(player=player, pegs={"cards": {"4C": {"word": "sailor"}}})
    return at_a_stack("pegs/")(player)


def in_a_drill(player):
    item = DrillItemFactory(player=player)
    return f"/guess/stacks/{item.stack.key}/drill/"


def learning_a_stack(player):
    DrillItemFactory(player=player)


def opening(summary):
    return lambda page: page.get_by_text(summary).click()


def type_a_deck(page):
    page.get_by_text("Or type a deck").click()
    page.get_by_label("Your cards").fill("3H 4C")


def paste_pegs(page):
    page.get_by_text("Import pegs").click()
    page.get_by_label("Your list").fill("1 tie")


ACTIONS = [
    Action(
        route="/guess/",
        fill=type_a_deck,
        control="Guess this deck",
        shows="Blind, 2 cards",
        count=StoredRound.objects.count,
        bad=({"Your cards": "3H 1X"}, "not a card"),
        signed_in=False,
    ),
    Action(
        route="/guess/",
        control="Recite",
        shows="Mnemonica, 1 to 52",
        count=StoredRound.objects.count,
        bad=BACKWARDS,
    ),
    Action(
        route=ROUND,
        arrange=in_a_round,
        fill={"Or type it": "two of hearts"},
        control="Guess",
        shows="Correct!",
        count=StoredGuess.objects.count,
        bad=({"Or type it": "banana"}, "not a card"),
    ),
    Action(
        route=ROUND,
        arrange=lambda player: in_a_round(player, kind="memorise"),
        control="I’m ready",
        shows="Which card is face down?",
        count=lambda: StoredRound.objects.exclude(study_seconds=None).count(),
    ),
    Action(
        route="/guess/stacks/new/",
        fill={"Cards, top first": "4C 2H"},
        control="Save the stack",
        shows="Learn it",
        count=Stack.objects.count,
        bad=REPEATED,
    ),
    Action(
        route=STACK,
        arrange=at_a_stack(),
        control="Recite",
        shows="Opener, 1 to 6",
        count=StoredRound.objects.count,
        bad=BACKWARDS,
    ),
    Action(
        route=f"{STACK}edit/",
        arrange=at_a_stack("edit/"),
        fill={"Cards, top first": "4C 2H"},
        control="Save the stack",
        shows="Learn it",
        count=lambda: Stack.objects.get().turn,
        bad=REPEATED,
    ),
    Action(
        route=f"{STACK}pegs/",
        arrange=with_pegs_to_copy,
        fill=opening("Import pegs"),
        control="Copy the pegs",
        shows="The pegs are copied.",
        count=lambda: Stack.objects.exclude(pegs={}).count(),
    ),
    Action(
        route=f"{STACK}pegs/",
        arrange=at_a_stack("pegs/"),
        fill=paste_pegs,
        control="Import the list",
        shows="1 peg is imported.",
        count=lambda: Stack.objects.exclude(pegs={}).count(),
        bad=({"Your list": "tie"}, "no pegs here"),
    ),
    Action(
        route=f"{STACK}workbench/",
        arrange=at_a_stack("workbench/"),
        control="Cut",
        shows="1 step.",
        bad=({"Cards": "7"}, "cannot cut"),
        method="GET",
    ),
    Action(
        route=f"{STACK}workbench/",
        arrange=at_a_stack("workbench/?steps=in_faro"),
        control="Save as a stack",
        shows="Learn it",
        count=Stack.objects.count,
    ),
    Action(
        route=f"{STACK}drill/",
        arrange=at_a_stack("drill/?last=1&kinds=position_to_card"),
        control="Test me on it",
        shows="2 to go",
        count=DrillItem.objects.count,
    ),
    Action(
        route=f"{STACK}drill/",
        arrange=in_a_drill,
        control="I don’t know",
        shows="Incorrect.",
        count=DrillAnswer.objects.count,
        method=None,  # The next question does not wait for the line.
    ),
    Action(
        route="/guess/drills/",
        arrange=learning_a_stack,
        fill=opening("Stop learning it"),
        control="Clear the schedule",
        shows="is off your schedule",
        count=lambda: Stack.objects.filter(items=None).count(),
    ),
]
