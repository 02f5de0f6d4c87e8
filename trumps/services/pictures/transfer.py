"""A pack's pictures in bulk: out of an upload, and into an export."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from uuid import UUID

from django.utils.text import slugify

from cardsite.players.models import Player
from cardsite.refusals import Refusal
from cardsite.tables import write_csv
from trumps.models.packs import StoredPack
from trumps.models.pictures import Photo
from trumps.rules.packs.exporting import pack_rows
from trumps.rules.packs.file_names import file_stem
from trumps.rules.pictures.albums import Album, crop_of, file_of, picture_name
from trumps.rules.pictures.bundles import Bundle
from trumps.rules.pictures.crops import CroppedPhoto
from trumps.services.packs import library
from trumps.services.pictures import storage, uploads

Files = Iterator[tuple[str, bytes]]


@contextmanager
def stored_album(
    player: Player, album: Album, bundle: Bundle
) -> Iterator[Album]:
    """The album with its keys. What the block does not link is released.

    Each picture is its own transaction, so that play goes on meanwhile.
    The first one that the player has no room for ends the work.
    """
    keys, faults = dict(album.keys), {}
    sizes = storage.sizes_kept_by(player) if keys else {}
    try:
        for name, photo in _photos(album, bundle):
            if isinstance(photo, str):
                faults[name] = photo
                continue
            sizes[photo.photo_key] = len(photo.jpeg)
            sizes[photo.key] = len(photo.for_screen)
            if sum(sizes.values()) > storage.room_for_pictures():
                raise storage.TooManyPictures
            keys[name] = storage.store_picture(photo)
        yield replace(album, keys=keys, faults=faults)
    finally:
        storage.release_pictures(keys.values())


def pack_zip(player: Player | None, pack_id: UUID) -> tuple[str, Files]:
    """The name and the files of a download that has the pictures too."""
    stored = library.usable_pack(player, pack_id)
    return file_stem(stored.name), _files(stored)


def _files(stored: StoredPack) -> Files:
    pack, paths, cells = stored.pack, dict[str, str](), ["Picture"]
    pictures = stored.pictures.defer("webp").in_bulk()
    for number, card in enumerate(pack.cards, 1):
        if picture := pictures.get(card.picture):
            new = f"pictures/{number}-{slugify(card.name) or 'card'}.jpg"
            path = paths.setdefault(picture.photo_id, new)
        cells.append(picture_name(path, picture.crop) if picture else "")
    pairs = zip(pack_rows(pack), cells, strict=True)
    yield "pack.csv", write_csv([*row, cell] for row, cell in pairs)
    for photo in Photo.objects.filter(pk__in=paths).iterator(10):
        yield paths[photo.key], bytes(photo.jpeg)


def _photos(
    album: Album, bundle: Bundle
) -> Iterator[tuple[str, CroppedPhoto | str]]:
    """Each picture, or why it was refused. A file is decoded only once."""
    for file, group in groupby(sorted(album.keys, key=file_of), file_of):
        names = list(group)
        try:
            jpeg = uploads.kept_jpeg(bundle.files[file]())
            crops = {name: crop_of(name) for name in names}
        except Refusal as refusal:
            yield from dict.fromkeys(names, str(refusal)).items()
        else:
            for name, crop in crops.items():
                yield name, CroppedPhoto.drawn(jpeg, crop)
