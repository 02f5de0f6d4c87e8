import factory

from tests.factories.players import PlayerFactory
from trumps.models.packs import PackDraft, StoredPack
from trumps.rules.packs.pack import Pack, PackCard, Stat

ANIMALS = Pack(
    "Animals",
    (Stat("Mass", "kg"), Stat("Legs", lower_wins=True)),
    (
        PackCard("Owl", (1.5, 2)),
        PackCard("Elk", (600, 4)),
        PackCard("Eel", (3, 0)),
        PackCard("Ant", (None, 6)),
    ),
)
ANIMALS_CSV = (
    "Name,Mass (kg),Legs (lower wins)\nOwl,1.5,2\nElk,600,4\nEel,3,0\nAnt,,6\n"
)
BARE = {"note": "", "picture": None}


def as_json(pack):
    """A pack without pictures, as the API gives it."""
    data = pack.to_data()
    return data | {"cards": [BARE | card for card in data["cards"]]}


class StoredPackFactory(factory.django.DjangoModelFactory):
    """Pass `contents=Pack(...)` for other cards than the animals."""

    class Meta:
        model = StoredPack

    class Params:
        contents = ANIMALS

    player = factory.SubFactory(PlayerFactory)
    name = factory.SelfAttribute("contents.name")
    stats = factory.LazyAttribute(lambda p: p.contents.to_data()["stats"])
    cards = factory.LazyAttribute(lambda p: p.contents.to_data()["cards"])
    size = factory.LazyAttribute(lambda p: len(p.cards))
    revision = 1


class PackDraftFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = PackDraft

    player = factory.SubFactory(PlayerFactory)
    name = "Animals"
    rows = [line.split(",") for line in ANIMALS_CSV.splitlines()]
    separator = ","
