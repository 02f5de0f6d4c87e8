import factory

from cardsite.classes.codes import new_card_code
from cardsite.classes.models.roster import Membership, SchoolClass
from cardsite.players.details import name_key
from tests.factories.players import GuestFactory, PlayerFactory


class SchoolClassFactory(factory.django.DjangoModelFactory):
    """A class with one teacher, who may be given as `teacher`."""

    class Meta:
        model = SchoolClass
        skip_postgeneration_save = True

    name = "7B"

    @factory.post_generation
    def teacher(self, create, teacher):
        self.teachers.add(teacher or PlayerFactory())


class MembershipFactory(factory.django.DjangoModelFactory):
    """A pupil with a card, or the place of the account given as `player`."""

    class Meta:
        model = Membership

    school_class = factory.SubFactory(SchoolClassFactory)
    name = factory.Sequence("Pupil {}".format)
    name_key = factory.LazyAttribute(lambda place: name_key(place.name))
    player = factory.SubFactory(
        GuestFactory, is_pupil=True, nickname=factory.SelfAttribute("..name")
    )
    card_code = factory.LazyAttribute(
        lambda place: new_card_code() if place.player.is_pupil else None
    )
