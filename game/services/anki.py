"""A stack as a deck for Anki, the flashcard program."""

import json
import sqlite3
from contextlib import closing
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import time
from zipfile import ZIP_DEFLATED, ZipFile
from zlib import crc32

import genanki  # type: ignore[import-untyped]
from django.utils.html import escape

from cardsite.admission import heavy
from cardsite.cards import Card
from cardsite.pages.faces import draw_face
from cardsite.players.models import Player
from game.models.stacks import Stack
from game.rules.stacks.pegs import Pegs
from game.services.pegs import pegs_for

# Anki updates a note only while its type keeps this id and these fields.
NOTE_TYPE_ID = 1_739_204_851
FIELDS = ["Position", "Card", "Picture", "Card peg", "Position peg", "Stack"]
CARD = "{{Picture}}"
POSITION = '<div class="position">{{Position}}</div>'
PEGS = """
{{#Card peg}}
<p class="peg"><b>{{Card}}</b>{{Card peg}}</p>
{{/Card peg}}
{{#Position peg}}
<p class="peg"><b>Position {{Position}}</b>{{Position peg}}</p>
{{/Position peg}}
"""
STYLE = """
.card { font: 20px/1.4 system-ui, sans-serif; text-align: center; }
.card img { width: 150px; }
.position { font-size: 80px; font-weight: 700; }
.peg b { display: block; font-size: 14px; opacity: 0.7; }
"""
DIRECTIONS = [
    ("Card to position", "Where is this card?", CARD, POSITION),
    ("Position to card", "Which card is here?", POSITION, CARD),
]


@heavy
def export(player: Player | None, stack: Stack) -> tuple[str, bytes]:
    """The name and the content of an .apkg file."""
    return f"{stack.file_name}.apkg", _package(stack, pegs_for(player, stack))


def _package(stack: Stack, pegs: Pegs) -> bytes:
    """A zip of a database, and of pictures that are named by number."""
    names = dict(enumerate(map(_picture_name, stack.cards)))
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as package:
        package.writestr("collection.anki2", _collection(_deck(stack, pegs)))
        package.writestr("media", json.dumps(names))
        for number, card in enumerate(stack.cards):
            package.writestr(str(number), draw_face(card))
    return file.getvalue()


def _collection(deck: genanki.Deck) -> bytes:
    """genanki's own `write_to_file` leaves this behind in a temporary file."""
    now = time()
    with TemporaryDirectory() as folder:
        path = Path(folder, "collection")
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            ids = count(int(now * 1000))
            genanki.Package(deck).write_to_db(database.cursor(), now, ids)
        return path.read_bytes()


def _deck(stack: Stack, pegs: Pegs) -> genanki.Deck:
    """A note keeps its id from one export to the next, so that Anki updates
    it and keeps its schedule."""
    deck_id = 2**32 + crc32(stack.key.encode())
    deck, note_type = genanki.Deck(deck_id, stack.name), _note_type()
    for position, card in enumerate(stack.cards, start=1):
        picture = f'<img src="{_picture_name(card)}" alt="{card}">'
        texts = map(_as_text, [pegs.of(card), pegs.of(position), stack.name])
        fields = [str(position), str(card), picture, *texts]
        guid = genanki.guid_for("cardsite", stack.key, card.code)
        deck.add_note(genanki.Note(note_type, fields, guid=guid, due=position))
    return deck


def _note_type() -> genanki.Model:
    templates = [
        {
            "name": name,
            "qfmt": "<p>{{Stack}}: " + f"{question}</p>{asked}",
            "afmt": '{{FrontSide}}<hr id="answer">' + answer + PEGS,
        }
        for name, question, asked, answer in DIRECTIONS
    ]
    fields = [{"name": name} for name in FIELDS]
    name = "Cardsite stack"
    return genanki.Model(NOTE_TYPE_ID, name, fields, templates, STYLE)


def _picture_name(card: Card) -> str:
    return f"cardsite-{card.code}.svg"


def _as_text(text: object) -> str:
    """A field is HTML, in which Anki also acts on tags such as [sound:…]."""
    return escape(str(text)).replace("[", "&#91;")
