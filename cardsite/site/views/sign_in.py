"""Signing up, in and out."""

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from cardsite.classes.services import codes, joining
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players import policy, services, sessions
from cardsite.players.details import name_key
from cardsite.players.models import Player
from cardsite.players.rate_limits import NEW_PLAYERS
from cardsite.refusals import Forbidden
from cardsite.site.views import forms


@login_not_required
@shows_and_takes_form
@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    guest = sessions.current_player(request)
    if guest and not guest.is_guest:
        return redirect("account:home")
    if policy.sign_up_is_closed():
        status = 403 if request.method == "POST" else 200
        return render(request, "account/sign_up_closed.html", status=status)
    by_class = policy.needs_class_code()
    form_class = forms.ClassSignUpForm if by_class else forms.SignUpForm
    form = form_class(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            details = form.cleaned_data
            made = None if guest else _already_made(request, details)
            player = made or _create_account(request, guest, details)
            sessions.sign_in_with_password(request, player)
            return _welcome(request, player)
    return render(request, "account/sign_up.html", {"form": form})


@login_not_required
@shows_and_takes_form
@sensitive_post_parameters()
def sign_in(request: HttpRequest) -> HttpResponse:
    player = sessions.current_player(request)
    form = forms.PasswordSignInForm(player, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            return _sign_in_by_password(request, form.cleaned_data)
    context = {"form": form, "can_reset": settings.MAIL_CONFIGURED}
    return render(request, "account/sign_in.html", context)


@login_not_required
@shows_and_takes_form
@sensitive_post_parameters()
def sign_in_by_id(request: HttpRequest) -> HttpResponse:
    player = sessions.current_player(request)
    form = forms.PlayerIdSignInForm(player, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            owner = services.player_with_id(form.cleaned_data["player_id"])
            sessions.sign_in_without_password(request, owner)
            return _welcome(request, owner)
    return render(request, "account/sign_in_by_id.html", {"form": form})


@login_not_required
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("home")


@require_POST
def become_guest(request: HttpRequest) -> HttpResponse:
    """For a visitor's page, which has a log to send and so needs a player."""
    guest = sessions.player_or_guest(request)
    if not guest.is_guest:
        raise Forbidden("A visitor's answers are not added to an account.")
    return JsonResponse({"player": guest.pk, "csrf": get_token(request)})


def _create_account(
    request: HttpRequest, guest: Player | None, details: dict[str, str]
) -> Player:
    code = details.pop("code", None)
    school_class = code and codes.class_with_code(request, code)
    if guest is None:
        NEW_PLAYERS.enforce(request)
    if school_class:
        return joining.sign_up(school_class, guest, **details)
    return services.sign_up(guest, **details)


def _already_made(
    request: HttpRequest, details: dict[str, str]
) -> Player | None:
    """The account that this very form made, if its answer never arrived.

    The email and the time are compared first, so that wanting a name that
    is taken does not count as a wrong password against its owner.
    """
    name = details["username"]
    same = Player.objects.filter(
        username_key=name_key(name),
        email__iexact=details["email"],
        last_login__gt=timezone.now() - joining.REPEAT_WINDOW,
    )
    if not same.exists():
        return None
    return sessions.authenticate(request, name, details["password"])


def _sign_in_by_password(
    request: HttpRequest, typed: dict[str, str]
) -> HttpResponse:
    player = sessions.player_with_password(
        request, typed["username"], typed["password"]
    )
    sessions.sign_in_with_password(request, player)
    return _welcome(request, player)


def _welcome(request: HttpRequest, player: Player) -> HttpResponse:
    messages.success(request, f"Welcome, {player.name}.")
    wanted = request.GET.get("next", "")
    is_local = url_has_allowed_host_and_scheme(wanted, None)
    is_ours = is_local and wanted.startswith(reverse("home"))
    return redirect(wanted if is_ours else "account:home")
