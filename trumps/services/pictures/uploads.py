"""Putting pictures on a pack's cards, and moving their crops."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import IO

from django.db import transaction

from cardsite.admission import heavy
from cardsite.refusals import NotFound, Refusal, quoted
from trumps.models.packs import StoredPack
from trumps.models.pictures import Photo, Picture
from trumps.rules.packs.pack import Pack
from trumps.rules.pictures.crops import Crop, CroppedPhoto, content_key
from trumps.rules.pictures.file_names import CardNames
from trumps.rules.pictures.photos import clean_jpeg, read_photo
from trumps.services.packs import library
from trumps.services.pictures.storage import store_picture

# A file's name, with its picture or the reason why it has none.
NamedPhoto = tuple[str, CroppedPhoto | Refusal]


@dataclass(frozen=True)
class PlacedPicture:
    file: str
    index: int
    name: str
    picture: str


@dataclass(frozen=True)
class SkippedFile:
    file: str
    reason: str


@dataclass
class Placement:
    """What became of several files."""

    placed: list[PlacedPicture] = field(default_factory=list)
    skipped: list[SkippedFile] = field(default_factory=list)

    def add(self, new: PlacedPicture) -> None:
        """The later file for a card wins, as when they are sent one by one."""
        for old in [each for each in self.placed if each.index == new.index]:
            self.placed.remove(old)
            reason = f"{quoted(new.file)} took its place."
            self.skipped.append(SkippedFile(old.file, reason))
        self.placed.append(new)


@heavy
def prepare(file: IO[bytes], crop: Crop) -> CroppedPhoto:
    """The slow half of an upload, which goes outside any transaction."""
    return CroppedPhoto.drawn(kept_jpeg(read_photo(file)), crop)


def kept_jpeg(data: bytes) -> bytes:
    """A photo from an export is known by its content, and kept as it is."""
    is_clean = Photo.objects.filter(pk=content_key(data)).exists()
    return data if is_clean else clean_jpeg(data)


@heavy
def recrop(picture: Picture, crop: Crop) -> CroppedPhoto:
    """The slow half of moving a crop."""
    return CroppedPhoto.drawn(bytes(picture.photo.jpeg), crop)


def uploaded(key: str) -> Picture:
    if picture := Picture.objects.defer("webp").filter(pk=key).first():
        return picture
    raise NotFound("That card has no photo.")


@heavy
def prepare_each(files: Iterable[IO[bytes]]) -> list[NamedPhoto]:
    """Prepare several files, so that one bad file loses no other."""
    return [(file.name, _photo_or_refusal(file)) for file in files]


@transaction.atomic
def set_pictures(
    stored: StoredPack, photos: Mapping[int, CroppedPhoto | None]
) -> StoredPack:
    """Set pictures, or remove them, by their cards' indexes in `stored`."""
    read = stored.pack
    keys = {n: store_picture(p) if p else "" for n, p in photos.items()}

    def change(pack: Pack) -> Pack:
        # Cards may have moved while the pictures were being prepared.
        if any(pack.card_at(n).name != read.card_at(n).name for n in keys):
            raise library.StalePack
        return pack.with_pictures(keys)

    return library.edit_pack(stored.player, stored.pk, change)


def place_by_name(stored: StoredPack, files: list[NamedPhoto]) -> Placement:
    """Put each picture on the card that its file is named after."""
    names = CardNames([card["name"] for card in stored.cards])
    placement, photos = Placement(), dict[int, CroppedPhoto]()
    for file, photo in files:
        try:
            index = names.index_for(file)
            if isinstance(photo, Refusal):
                raise photo
            photos[index], name = photo, stored.cards[index]["name"]
            placement.add(PlacedPicture(file, index, name, photo.key))
        except Refusal as refusal:
            placement.skipped += [SkippedFile(file, str(refusal))]
    set_pictures(stored, photos)
    return placement


def _photo_or_refusal(file: IO[bytes]) -> CroppedPhoto | Refusal:
    try:
        return prepare(file, Crop())
    except Refusal as refusal:
        # A new one, since the traceback holds the file's bytes and pixels.
        return Refusal(str(refusal))
