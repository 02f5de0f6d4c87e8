"""The words that a name may be spelling, with simple disguises taken off."""

import re
import unicodedata

# Cyrillic and Greek letters that pass for Latin ones.
LOOKALIKES = str.maketrans(
    "асԁеһіјкморѕтхуАВСЕНІЈКМОРЅТХαικνορτυΑΒΕΗΙΚΜΝΟΡΤ",
    "acdehijkmopstxyABCEHIJKMOPSTXaikvoptuABEHIKMNOPT",
)
# Signs as they are, then the two ways to read them as letters.
SIGNS = [
    str.maketrans("", ""),
    str.maketrans("013457@$!|*", "oieastasiiu"),
    str.maketrans("013457@$!|*", "oleastasili"),
]
ACCENTS_AND_JOINERS = {"Mn", "Cf"}
SEPARATORS = re.compile(r"[\s_.-]+")
WORD = re.compile(r"[^\W\d_]+")
CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
SPELT_OUT = re.compile(r"(?<=\b\w) (?=\w\b)")
STRETCHED = re.compile(r"(\w)\1{2,}")


def readings(name: str) -> set[str]:
    """Each way to read `name`, as lower-case words with spaces between.

    >>> "site admin" in readings("Site_4dmiiin")
    True
    """
    plain = plain_letters(name)
    spellings = {
        _words(_signs_as_letters(text, signs))
        for text in {plain, CAMEL_HUMP.sub(" ", plain)}
        for signs in SIGNS
    }
    return {
        STRETCHED.sub(shorter, spelling)
        for spelling in spellings
        for shorter in (r"\1", r"\1\1")
    }


def plain_letters(name: str) -> str:
    """Without accents. A name wholly in another script stays in it."""
    bare = "".join(
        character
        for character in unicodedata.normalize("NFKD", name)
        if unicodedata.category(character) not in ACCENTS_AND_JOINERS
    )
    return bare.translate(LOOKALIKES) if re.search("[A-Za-z]", bare) else bare


def _signs_as_letters(text: str, signs: dict[int, int]) -> str:
    """A number that stands alone, as in Kit 455, is only a number."""
    parts = SEPARATORS.split(text)
    return " ".join(p if p.isdigit() else p.translate(signs) for p in parts)


def _words(text: str) -> str:
    return SPELT_OUT.sub("", " ".join(WORD.findall(text.casefold())))
