"""The teacher's stack in a plan. It is copied, so that it may change or go."""

from django import forms

from cardsite.activities import Settings, SettingsForm
from cardsite.players.models import Player
from cardsite.refusals import NotFound, Refusal
from game.services import stacks


def copy_of_stack(teacher: Player, key: str, earlier: Settings) -> Settings:
    try:
        stack = stacks.find_stack(teacher, key)
    except NotFound as missing:
        if earlier.get("stack") != key:
            raise Refusal(str(missing), "stack") from missing
        return {name: earlier[name] for name in ("stack_name", "stack_cards")}
    return {"stack_name": stack.name, "stack_cards": stack.codes}


class StackChoiceForm(SettingsForm):
    stack = forms.CharField(max_length=40, widget=forms.Select)

    def show(self, teacher: Player, plan: Settings) -> None:
        super().show(teacher, plan)
        known = [*stacks.published_stacks(), *stacks.own_stacks(teacher)]
        names = {stack.key: stack.name for stack in known}
        if "stack" in plan:  # It may be the other teacher's, or deleted.
            names.setdefault(plan["stack"], plan["stack_name"])
        self.fields["stack"].widget.choices = list(names.items())
