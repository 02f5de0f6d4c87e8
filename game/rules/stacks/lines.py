import re
from dataclasses import dataclass

# Bullets, quotes, brackets, and what stands between a number and its card.
DECORATION = re.compile(
    r"""[-–—•·*`_|.,;:=#"'“”‘’/>→()\[\]]|(?<=\d)(?:st|nd|rd|th)\b"""
)


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    under_header: bool = False

    @property
    def is_numbered(self) -> bool:
        return bool(re.match(r"\d+[.)]", self.text))

    @property
    def words(self) -> list[str]:
        return DECORATION.sub(" ", self.text).split()

    @property
    def bare(self) -> str:
        return " ".join(self.words)
