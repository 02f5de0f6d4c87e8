"""A round of guessing, memorising or reciting, as set work."""

from collections.abc import Iterator
from random import Random

from django import forms

from cardsite.activities import Activity, Mark, Settings
from cardsite.cards import FULL_DECK, format_cards, parse_cards
from cardsite.pages.forms import CardsField
from cardsite.players.models import Player
from game.activities.stacks import StackChoiceForm, copy_of_stack
from game.api.rounds.serializers import NewRoundSerializer
from game.models.rounds import StoredRound
from game.rules.drills.questions import in_words
from game.rules.round import MOST_CARDS, RoundKind
from game.rules.stacks.passage import Passage, choose_passage
from game.services import rounds
from game.views.rounds.forms import MemoriseForm, position_field, size_field

# Each way to start, with its label and the fields that it reads.
WAYS = {
    "memorise": ("Memorise a deal", ["size", "group_size"]),
    "blind": ("Guess a deal", ["size"]),
    "typed": ("Guess my cards", ["cards", "shuffle"]),
    "stack": (
        "Recite a stack",
        ["stack", "first", "last", "cut", "backwards"],
    ),
}


class RoundForm(StackChoiceForm):
    template_name = "game/guess/round_settings.html"

    way = forms.ChoiceField(
        label="Kind of round",
        choices=[(way, label) for way, (label, _) in WAYS.items()],
        initial="memorise",
        widget=forms.RadioSelect,
    )
    size = size_field(10)
    group_size = MemoriseForm.base_fields["group_size"]
    cards = CardsField(
        label="Your deck, top first",
        limit=MOST_CARDS,
        help_text="Such as 3H 4C 10♠.",
    )
    shuffle = forms.BooleanField(
        label="Shuffle them, and show pupils a deck of up to seven",
        required=False,
    )
    first = position_field("From position")
    last = position_field("To position")
    cut = forms.BooleanField(label="Start from a random cut", required=False)
    backwards = forms.BooleanField(label="Backwards", required=False)

    def show(self, teacher: Player, plan: Settings) -> None:
        super().show(teacher, plan)
        if plan:
            self.initial["way"] = "typed" if "cards" in plan else plan["kind"]
            self.initial["cards"] = " ".join(plan.get("cards", []))

    def clean(self) -> None:
        """The fields of the other ways are out of sight, and do not count."""
        _, shown = WAYS.get(self.cleaned_data.get("way", ""), ("", []))
        for name in self.fields.keys() - {"way", *shown}:
            self.errors.pop(name, None)
            self.cleaned_data.pop(name, None)

    def settings(self) -> Settings:
        given = super().settings()
        if (way := given.pop("way")) == "typed":
            return given | {"cards": format_cards(given["cards"])}
        if given.get("group_size") in ("", 1):  # All at once is the default.
            del given["group_size"]
        return given | {"kind": way}


class Round(Activity[StoredRound]):
    key = "round"
    room = "guess"
    title = "Round"
    summary = "Memorise or guess a deal, or recite a stack."
    emblem = ("QH", "4S", "10D", "")
    page = "guess:round"
    serializer = NewRoundSerializer
    form = RoundForm
    answered_field = "guessed"
    answer_rows = "guesses"

    def plan(
        self, teacher: Player, settings: Settings, earlier: Settings
    ) -> Settings:
        if "cards" in settings:
            rounds.require_cards(settings["cards"])
            return settings | {"kind": RoundKind.BLIND}
        if "stack" not in settings:
            return {"kind": RoundKind.BLIND, "size": len(FULL_DECK)} | settings
        plan = settings | copy_of_stack(teacher, settings["stack"], earlier)
        plan["kind"] = RoundKind.STACK
        passage = _passage(plan, Random())
        return plan | {"first": passage.first, "last": passage.last}

    def describe(self, plan: Settings) -> str:
        if plan.get("backwards"):
            return "Recite {stack_name}, {last} to {first}".format(**plan)
        if "stack" in plan:
            return "Recite {stack_name}, {first} to {last}".format(**plan)
        verb = "Memorise" if plan["kind"] == RoundKind.MEMORISE else "Guess"
        size = plan.get("size") or len(plan["cards"])
        return f"{verb} 1 card" if size == 1 else f"{verb} {size} cards"

    def start(self, player: Player, plan: Settings, seed: str) -> StoredRound:
        rng = Random(seed)
        if "stack" in plan:
            order, name = parse_cards(plan["stack_cards"]), plan["stack_name"]
            passage = _passage(plan, rng)
            return rounds.recite(player, order, passage, stack_name=name)
        if "cards" in plan:
            cards = parse_cards(" ".join(plan["cards"]))
            plan = plan | {"cards": cards, "secret": not plan.get("shuffle")}
        return rounds.start_round(player, rng=rng, **plan)

    def size(self, work: StoredRound) -> int:
        return work.size

    def marks(self, work: StoredRound) -> Iterator[Mark]:
        places = work.stack_positions
        for turn, guess in enumerate(work.guesses.all()):
            text = f"Position {places[turn]}" if places else f"Card {turn + 1}"
            card, named = in_words(guess.card), in_words(guess.named)
            yield Mark(text, card, named, guess.correct, text, named)


def _passage(plan: Settings, rng: Random) -> Passage:
    size = len(plan["stack_cards"].split())
    part = plan.get("first"), plan.get("last"), bool(plan.get("backwards"))
    passage = choose_passage(size, *part)
    return passage.cut_at_random(rng) if plan.get("cut") else passage
