from cardsite.classes.models.roster import Membership, SchoolClass
from tests.browser.actions import Action
from tests.factories.classes import MembershipFactory, SchoolClassFactory
from tests.factories.players import PlayerFactory

CLASS = "/classes/<uuid:class_id>/"
CODE, CARD = "BK7M-X2QD", "T4QH-9WZC-M2KD"


def with_sam(player):
    school_class = SchoolClassFactory(teacher=player, join_code=CODE)
    return MembershipFactory(
        school_class=school_class, name="Sam", card_code=CARD
    )


def as_visitor(player):
    with_sam(player)


def at(page):
    def arrange(player):
        PlayerFactory(username="Ms Ng")
        sam = with_sam(player)
        return f"/classes/{sam.school_class_id}/{page.format(sam.public_id)}/"

    return arrange


ACTIONS = [
    Action(
        route="/join/",
        signed_in=False,
        arrange=as_visitor,
        fill={"Class code": CODE, "First name": "Ann"},
        control="Join",
        shows="Welcome, Ann.",
        count=Membership.objects.count,
        bad=({"First name": "Sam"}, "already has a pupil"),
    ),
    Action(
        route="/card/",
        signed_in=False,
        arrange=as_visitor,
        fill={"Card code": CARD},
        control="Sign in",
        shows="Welcome, Sam.",
        bad=({"Card code": CODE}, "No card has that code"),
    ),
    Action(
        route="/classes/",
        fill={"Class name": "8C"},
        control="Make a class",
        shows="Pupils join with the code",
        count=SchoolClass.objects.count,
        bad=({"Class name": "x" * 81}, "1 to 80"),
    ),
    Action(
        route=f"{CLASS}pupils/",
        arrange=at("pupils"),
        fill={"Names": "Ann"},
        control="Add pupils",
        shows="1 pupil is added.",
        count=Membership.objects.count,
        bad=({"Names": "Lee, Ann"}, "one pupil or several"),
    ),
    Action(
        route=f"{CLASS}projector/",
        arrange=at("projector"),
        control="Close the code",
        shows="Nobody more can join.",
        count=SchoolClass.objects.filter(is_open=False).count,
    ),
    Action(
        route=f"{CLASS}pupils/<uuid:pupil_id>/",
        arrange=at("pupils/{}"),
        fill={"Name in class": "Sam B"},
        control="Rename",
        shows="The pupil is now Sam B.",
        count=Membership.objects.filter(name="Sam B").count,
        bad=({"Name in class": "x" * 65}, "1 to 64"),
    ),
    Action(
        route=f"{CLASS}settings/",
        arrange=at("settings"),
        fill={"Their username": "Ms Ng"},
        control="Add teacher",
        shows="Ms Ng now teaches the class.",
        count=SchoolClass.teachers.through.objects.count,
        bad=({"Their username": "nobody"}, "No account is named"),
    ),
]
