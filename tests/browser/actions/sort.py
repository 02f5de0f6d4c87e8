from tests.browser.actions import Action

MISTYPED = {"Or type": "9D XX"}, "is not a card"


def by_rank(page):
    page.get_by_label("Rank alone").check()


def bubble_for_insertion(page):
    page.get_by_label("Insertion", exact=True).uncheck()
    page.get_by_label("Bubble").check()


def on_a_fast_quiz(page):
    page.get_by_label("Speed").fill("9")


ACTIONS = [
    Action(
        route="/sort/",
        fill=by_rank,
        control="Use these cards",
        shows="Insertion sort, by rank",
        bad=MISTYPED,
        method="GET",
        signed_in=False,
    ),
    Action(
        route="/sort/race/",
        fill=bubble_for_insertion,
        control="Line them up",
        shows="Bubble sort",
        bad=(lambda page: page.get_by_label("Merge").uncheck(), "Choose two"),
        method="GET",
        signed_in=False,
    ),
    Action(
        route="/sort/growth/",
        control=lambda page: page.get_by_label("Operations", exact=True),
        shows="Average operations on shuffled cards",
        method="GET",
        signed_in=False,
    ),
    Action(
        route="/sort/stability/",
        fill={"Or type": "3C 2C"},
        control="Use these cards",
        shows="No two of your cards share a rank",
        bad=MISTYPED,
        method="GET",
        signed_in=False,
    ),
    Action(
        route="/sort/predict/",
        arrange=lambda player: "/sort/predict/#player",
        fill=on_a_fast_quiz,
        control="Compare 8♠ and 3♥",
        shows="Score 1 of 1 · 12 to go",
        method=None,
        signed_in=False,
    ),
    Action(
        route="/sort/worksheet/",
        fill=bubble_for_insertion,
        control="Update",
        shows="1. Bubble sort",
        bad=MISTYPED,
        method="GET",
        signed_in=False,
    ),
]
