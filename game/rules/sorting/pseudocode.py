"""An algorithm's pseudocode, and the sentences that narrate its steps."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """A line of pseudocode, and the sentence for a step that it makes.

    In a sentence, {0} and {1} are the step's cards. A cut's is `otherwise`
    when both halves are single cards. Lines that read alike are still two.
    """

    code: str
    says: str = ""
    otherwise: str = ""

    def __str__(self) -> str:
        return self.code

    def as_comparison(self) -> "Comparison":
        """This line as a comparison, its texts ending the sentences.

        Only algorithms written for 1.0 compare on a plain line.
        """
        return Comparison(
            self.code,
            higher="{0} is higher than {1}, so " + self.says,
            lower="{0} is lower than {1}, so " + self.otherwise,
            tie="{0} ties with {1}, so " + self.otherwise,
        )


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Comparison(Line):
    """A line that compares two cards, with a sentence for each outcome."""

    higher: str
    lower: str
    tie: str

    def as_comparison(self) -> "Comparison":
        return self

    def sentence(self, one: int, other: int) -> str:
        if one == other:
            return self.tie
        return self.higher if one > other else self.lower
