"""A player's part of the classes, for the data download. It has no codes."""

from collections import defaultdict
from typing import Any

from cardsite.classes.models.roster import Membership, SchoolClass
from cardsite.players.models import Player


def export(player: Player) -> list[dict[str, Any]]:
    return [*_classes_joined(player), *_classes_taught(player)]


def _classes_joined(player: Player) -> list[dict[str, Any]]:
    places = Membership.objects.filter(player=player).order_by("created")
    return [
        {
            "id": place.school_class_id,
            "name": place.school_class.name,
            "role": "pupil",
            "your_name": place.name,
            "joined": place.created,
        }
        for place in places.select_related("school_class")
    ]


def _classes_taught(player: Player) -> list[dict[str, Any]]:
    pupils = defaultdict(list)
    places = Membership.objects.filter(school_class__teachers=player)
    for place in places.order_by("name_key"):
        pupil = {"id": place.public_id, "name": place.name}
        pupils[place.school_class_id].append(pupil)
    taught = SchoolClass.objects.filter(teachers=player).order_by("created")
    return [
        {
            "id": school_class.pk,
            "name": school_class.name,
            "role": "teacher",
            "created": school_class.created,
            "teachers": [
                {"id": teacher.pk, "username": teacher.username}
                for teacher in school_class.teachers.all()
            ],
            "pupils": pupils[school_class.pk],
        }
        for school_class in taught.prefetch_related("teachers")
    ]
