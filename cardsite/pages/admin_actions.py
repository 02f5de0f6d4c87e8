"""Admin actions. Each is logged, and one that destroys something asks."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.contrib import admin, messages
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from cardsite.refusals import Refusal

Admin = admin.ModelAdmin[Any]
Change = Callable[[Any, Any], str]

MOST_ROWS = 500  # The page that asks has two fields for each.


@dataclass(frozen=True)
class RowAction:
    """A change to each chosen row, which says what it did or refuses."""

    label: str
    change: Change
    warning: str | None
    state: str
    report: str | None

    def run(
        self, page: Admin, request: HttpRequest, chosen: QuerySet[Any]
    ) -> HttpResponse | None:
        rows = list(chosen[: MOST_ROWS + 1])
        if len(rows) > MOST_ROWS:
            messages.error(request, f"Choose at most {MOST_ROWS} at a time.")
            return None
        if self.warning and not self._is_confirmed(request, rows):
            marks = [(row, self._mark(row)) for row in rows]
            return self._draw(page, request, "admin/confirm.html", marks)
        done = self._change_each(page, request, rows)
        if self.report and done:
            return self._draw(page, request, self.report, done)
        for _, outcome in done:
            messages.success(request, outcome)
        return None

    def _mark(self, row: Model) -> str:
        return str(getattr(row, self.state))

    def _is_confirmed(self, request: HttpRequest, rows: list[Model]) -> bool:
        """Whether the form names the rows as they are, so it acts once."""
        marks = set(map(self._mark, rows))
        return marks <= set(request.POST.getlist("replaces"))

    def _change_each(
        self, page: Admin, request: HttpRequest, rows: list[Model]
    ) -> list[tuple[Model, str]]:
        done = []
        for row in rows:
            try:
                done.append((row, self.change(page, row)))
                page.log_change(request, row, f"Chose “{self.label}”.")
            except Refusal as refusal:
                messages.error(request, f"{row}: {refusal}")
        return done

    def _draw(
        self,
        page: Admin,
        request: HttpRequest,
        template: str,
        rows: list[tuple[Model, str]],
    ) -> HttpResponse:
        context = page.admin_site.each_context(request) | {
            "title": self.label,
            "warning": self.warning,
            "opts": page.opts,
            "rows": rows,
        }
        return TemplateResponse(request, template, context)


def row_action(
    label: str,
    warning: str | None,
    permission: str = "change",
    state: str = "pk",
    report: str | None = None,
) -> Callable[[Change], Any]:
    """Make an action of a method that changes one row and says so.

    `warning` says what is lost, and is None only if nothing is. `state`
    names an attribute that the change replaces, so that a reload asks again.
    `report` is a template for outcomes too secret for a message's cookie.
    """

    def decorate(change: Change) -> Any:
        action = RowAction(label, change, warning, state, report)

        @admin.action(description=label, permissions=[permission])
        def run(
            page: Admin, request: HttpRequest, chosen: QuerySet[Any]
        ) -> HttpResponse | None:
            return action.run(page, request, chosen)

        run.__name__ = change.__name__
        return run

    return decorate
