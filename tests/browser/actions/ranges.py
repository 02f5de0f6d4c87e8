from poker.models.ranges import SavedRange
from tests.browser.actions import Action
from tests.browser.actions.poker import clear_of_the_dock, typing
from tests.factories.poker import SavedRangeFactory


def with_a_range(player):
    return f"/poker/ranges/saved/{SavedRangeFactory(player=player).pk}/"


ACTIONS = [
    Action(
        route="/poker/ranges/",
        method="GET",
        fill=typing(range="AA, KK:0.5", board="Kh7h2d"),
        control=clear_of_the_dock("Break down"),
        shows="on this board: 7.5",
        bad=(typing(range="KK+, AKx"), "AKx"),
    ),
    Action(
        route="/poker/ranges/saved/",
        fill=typing(name="Button", range="22+"),
        control="Save the range",
        shows="Button is saved.",
        count=SavedRange.objects.count,
        bad=(typing(range="AKx"), "AKx"),
    ),
    Action(
        route="/poker/ranges/saved/<uuid:range_id>/",
        arrange=with_a_range,
        fill=typing(name="Button"),
        control="Save the range",
        shows="Button is saved.",
        bad=(typing(range="AKx"), "AKx"),
    ),
]
