"""A pack's name as the name of its file, and back."""

import re
from pathlib import PurePosixPath

from cardsite.tables.table import tidy_cell
from trumps.rules.packs.pack import MAX_NAME_LENGTH

# A file's name cannot hold these, so it holds their full-width twins.
FORBIDDEN = '/\\:*?"<>|'
TWINS = "".join(chr(ord(mark) + 0xFEE0) for mark in FORBIDDEN)
SLUG = re.compile(r"[\w-]+")


def file_stem(pack_name: str) -> str:
    """A slug where that reads back as the name, and else the name itself."""
    name = " ".join(tidy_cell(pack_name).split())
    slug = name.lower().replace(" ", "-")
    if SLUG.fullmatch(slug) and pack_name_of(f"{slug}.csv") == name:
        return slug
    return name.translate(str.maketrans(FORBIDDEN, TWINS)) or "pack"


def pack_name_of(file_name: str) -> str:
    """ "wild-animals.csv" is "Wild animals", but "X-Men.csv" is "X-Men"."""
    name = tidy_cell(PurePosixPath(file_name).stem)
    if SLUG.fullmatch(name):
        name = name.replace("_", " ").strip()
        if name == name.lower():
            name = name.replace("-", " ").strip().capitalize()
    return name.translate(str.maketrans(TWINS, FORBIDDEN))[:MAX_NAME_LENGTH]
