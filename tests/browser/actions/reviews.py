from poker.models.reviews import Review
from tests.browser.actions import Action
from tests.factories.reviews import review_of
from tests.poker.histories import history, numbered

ACTIONS = [
    Action(
        route="/poker/reviews/",
        fill={"Or paste hands": history() + numbered(history(), 8)},
        bad=({"Or paste hands": "aces"}, "No hand was found"),
        control="Review",
        shows="2 hands were read",
        count=Review.objects.count,
    ),
    Action(
        route="/poker/reviews/<uuid:review_id>/",
        arrange=lambda player: review_of(player).get_absolute_url(),
        fill=lambda page: page.on("dialog", lambda asked: asked.accept()),
        control="Delete",
        shows="The review is deleted",
    ),
]
