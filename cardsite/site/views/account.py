"""Looking after an account."""

from typing import Any, cast

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.mixins import UserPassesTestMixin
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from cardsite.admission import heavy_work
from cardsite.classes.services.deletion import classes_only_of
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players import services, sessions
from cardsite.players.models import Player
from cardsite.site.services.deletion import delete_player
from cardsite.site.views import forms

PASSWORD_SAVED = "Your password is saved."


@login_not_required
@shows_and_takes_form
def home(request: HttpRequest) -> HttpResponse:
    player = sessions.current_player(request)
    initial = {"nickname": player and player.nickname}
    form = forms.NicknameForm(request.POST or None, initial=initial)
    if player and form.is_valid():
        with refusals_on(form):
            services.update_details(player, **form.cleaned_data)
            return _done(request, "Your nickname is changed.")
    return render(request, "account/home.html", {"form": form})


@method_decorator([never_cache, sensitive_post_parameters()], "dispatch")
class ConfirmedChangeView(UserPassesTestMixin, FormView[forms.ConfirmedForm]):
    """A change that needs the account's password, if it has one."""

    guests_may = False

    def test_func(self) -> bool:
        player = sessions.current_player(self.request)
        return bool(player and (self.guests_may or not player.is_guest))

    def handle_no_permission(self) -> HttpResponseRedirect:
        return redirect_to_login(self.request.path)

    @property
    def player(self) -> Player:
        return cast(Player, self.request.user)

    def get_form_kwargs(self) -> dict[str, Any]:
        return {"player": self.player, **super().get_form_kwargs()}

    def form_valid(self, form: forms.ConfirmedForm) -> HttpResponse:
        password = form.cleaned_data.pop("current_password", "")
        with refusals_on(form):
            sessions.confirm_password(self.request, self.player, password)
            return self.change(form.cleaned_data)
        return self.form_invalid(form)

    def change(self, typed: dict[str, str]) -> HttpResponse:
        raise NotImplementedError


class DetailsView(ConfirmedChangeView):
    form_class = forms.DetailsForm
    template_name = "account/details.html"

    def get_initial(self) -> dict[str, Any]:
        birthdate = str(self.player.birthdate or "")
        return {"birthdate": birthdate, "email": self.player.email}

    def change(self, typed: dict[str, str]) -> HttpResponse:
        services.update_details(self.player, **typed)
        return _done(self.request, "Your details are saved.")


class PasswordView(ConfirmedChangeView):
    form_class = forms.NewPasswordForm
    template_name = "account/password.html"

    def get_initial(self) -> dict[str, Any]:
        return {"username": self.player.username}

    def handle_no_permission(self) -> HttpResponseRedirect:
        """Sign in a repeat, whose first try ended the session it came by."""
        typed = self.request.POST
        name, password = typed.get("username"), typed.get("password")
        if name and password and self.request.user.is_anonymous:
            return self._sign_in_again(name, password)
        return super().handle_no_permission()

    def _sign_in_again(self, name: str, password: str) -> HttpResponseRedirect:
        request = self.request
        player = sessions.authenticate(request, name, password)
        if player is None:
            return super().handle_no_permission()
        sessions.sign_in_with_password(request, player)
        return _done(request, PASSWORD_SAVED)

    def form_valid(self, form: forms.ConfirmedForm) -> HttpResponse:
        typed = form.cleaned_data
        # On a repeat, the new password is already the current one.
        has_saved = self.request.session.get("password_saved")
        if has_saved and sessions.has_password(self.player, typed["password"]):
            typed["current_password"] = typed["password"]
        return super().form_valid(form)

    def change(self, typed: dict[str, str]) -> HttpResponse:
        services.change_password(self.player, typed["password"])
        auth.update_session_auth_hash(self.request, self.player)
        self.request.session["password_saved"] = True
        return _done(self.request, PASSWORD_SAVED)


class PlayerIdView(ConfirmedChangeView):
    form_class = forms.PlayerIdForm
    template_name = "account/player_id.html"

    def get_initial(self) -> dict[str, Any]:
        return {"replaces": self.player.player_id_mark}

    def change(self, typed: dict[str, str]) -> HttpResponse:
        if typed["replaces"] != self.player.player_id_mark:
            messages.warning(
                self.request, "That playerID was replaced already."
            )
            return redirect("account:player_id")
        player_id = services.issue_player_id(self.player)
        sessions.bind_to_player_id(self.request, self.player)
        return self.render_to_response({"player_id": player_id})


@method_decorator(login_not_required, "dispatch")
class DeletionView(ConfirmedChangeView):
    form_class = forms.DeletionForm
    template_name = "account/delete.html"
    guests_may = True

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        classes = classes_only_of(Player.objects.filter(pk=self.player.pk))
        return super().get_context_data(classes=classes, **context)

    def change(self, typed: dict[str, str]) -> HttpResponse:
        with heavy_work():
            delete_player(self.player)
        auth.logout(self.request)
        return _done(self.request, "Your account and its data are deleted.")


def _done(request: HttpRequest, message: str) -> HttpResponseRedirect:
    messages.success(request, message)
    return HttpResponseRedirect(reverse("account:home"))
