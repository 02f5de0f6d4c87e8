"""From a spreadsheet as people keep it to a pack, and what was guessed.

`layout` finds the header and the cards in the `grid`; `columns` reads each
column with `headers`, `figures`, `notations`, `units` and `decimals`;
`selection` picks the stats; `preview` puts the `entries` together as a pack,
and `remarks` says what happened in the sentences of `wording`.
"""

from trumps.rules.importing.choices import Choices
from trumps.rules.importing.preview import Preview
from trumps.rules.importing.remarks import warnings_for

__all__ = ["Choices", "Preview", "warnings_for"]
