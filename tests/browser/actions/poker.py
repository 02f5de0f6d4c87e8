from poker.models.trainer import Question, Workout
from tests.browser.actions import Action
from tests.factories.poker import QuestionFactory

ANSWERED = Question.objects.exclude(correct=None)


def clear_of_the_dock(name):
    def control(page):
        button = page.get_by_role("button", name=name, exact=True)
        button.evaluate("b => b.scrollIntoView({block: 'center'})")
        return button

    return control


def typing(**texts):
    def fill(page):
        for name, text in texts.items():
            page.locator(f"#id_{name}").fill(text)

    return fill


def asked(drill="winner", **question):
    def arrange(player):
        made = QuestionFactory(player=player, workout__drill=drill, **question)
        Workout.objects.update(answered=ANSWERED.count())
        return f"/poker/trainer/{made.workout_id}/"

    return arrange


WORKOUT = "/poker/trainer/<uuid:workout_id>/"
ACTIONS = [
    Action(
        route="/poker/",
        method="GET",
        fill=typing(cards="KS KH KD 2C 2D"),
        control=clear_of_the_dock("Read"),
        shows="kings full of twos",
        bad=(typing(cards="KS KH"), "2 cards"),
    ),
    Action(
        route="/poker/showdown/",
        method="GET",
        fill=typing(p2="AH 3H"),
        control=clear_of_the_dock("Settle"),
        shows="Player 2 wins.",
        bad=(typing(p1="KS"), "1 card"),
    ),
    Action(
        route="/poker/pots/",
        method="GET",
        fill=typing(c3="1200"),
        control=clear_of_the_dock("Pay out"),
        shows="1,162",
        bad=(typing(c1="fifty"), "not an amount"),
    ),
    Action(
        route="/poker/equity/",
        method="GET",
        fill=typing(p1="AhKh", p2="QsQd", board="2h7h9c"),
        control=clear_of_the_dock("Calculate"),
        shows="54.1%",
        bad=(typing(p1="KK+, AKx"), "AKx"),
    ),
    Action(
        route="/poker/trainer/",
        control="Start Name the hand",
        shows="1/10",
        count=Workout.objects.count,
    ),
    Action(
        route=WORKOUT,
        arrange=asked(),
        control="Player 1",
        shows="Correct!",
        count=ANSWERED.count,
    ),
    Action(
        route=WORKOUT,
        arrange=asked("equity", board="9C 7S 5H"),
        fill={"Equity, in percent": "0"},
        control="Check",
        shows="Incorrect.",
        count=ANSWERED.count,
        bad=({"Equity, in percent": "lots"}, "lots"),
    ),
    Action(
        route=WORKOUT,
        arrange=asked(correct=True, response="0", solution="0", seconds=2),
        control="Next deal",
        shows="Who wins",
        count=Question.objects.count,
    ),
]
