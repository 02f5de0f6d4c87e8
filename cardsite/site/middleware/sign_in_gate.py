"""Keeps the pages for accounts, where sign-in is required."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from cardsite.pages.swaps import is_swap
from cardsite.players import policy
from cardsite.refusals import NoPlayer
from cardsite.site.errors import refuse


class SignInGateMiddleware(MiddlewareMixin):
    """Guards each view that is not marked `login_not_required`.

    DRF marks all of its own, which `cardsite.api.permissions` guards.
    """

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *arguments: Any
    ) -> HttpResponse | None:
        is_guarded = getattr(view, "login_required", True)
        if not is_guarded or policy.admits(request.user):
            return None
        if request.method == "POST" or is_swap(request):
            return refuse(request, NoPlayer("Sign in to use this site."))
        return redirect_to_login(request.get_full_path())
