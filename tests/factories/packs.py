import io

import factory
from openpyxl import Workbook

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
BARE = {"shown": [], "note": "", "picture": None}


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


def two_sheets():
    book, file = Workbook(), io.BytesIO()
    book.active.title = "Birds"
    for row in [["Name", "Mass", "Legs"], ["Owl", 1, 2], ["Emu", 40, 2]]:
        book.active.append(row)
    fish = book.create_sheet("Fish")
    for row in [["Of the river"], ["Name", "Fins"], ["Eel", 3], ["Pike", 7]]:
        fish.append(row)
    book.save(file)
    return file.getvalue()
