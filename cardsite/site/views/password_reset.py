"""A new password by email: Django's own steps, in the site's look."""

import logging
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import forms, views
from django.contrib.auth.decorators import login_not_required
from django.core.mail import get_connection
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator

from cardsite.admission import mail_work, password_work
from cardsite.pages.forms import refusals_on
from cardsite.players.lockouts import unlock
from cardsite.players.models import Player
from cardsite.players.rate_limits import RESET_EMAILS
from cardsite.refusals import Refusal
from cardsite.site.views.forms import PASSWORD_ADVICE

SENT = (
    "If an account has that address, a link is on its way. If none comes, "
    "look in your spam folder, or ask this site’s admin for a new password."
)
NOT_SENT = (
    "The email could not be sent. Try again later, or ask this site’s admin "
    "for a new password."
)

logger = logging.getLogger(__name__)


class ResetForm(forms.PasswordResetForm):
    def get_users(self, email: str) -> Any:
        """The accounts with this address, those without a password too."""
        accounts = Player.objects.exclude(username=None)
        return accounts.filter(email__iexact=email, is_active=True)

    def save(self, *args: Any, **options: Any) -> None:
        """Reach the mail server whoever asks, so a failure names nobody."""
        try:
            with get_connection():
                pass
        except OSError as error:  # SMTP's errors are of this kind too.
            logger.error("The mail server cannot be used: %r", error)
            raise Refusal(NOT_SENT) from error
        super().save(*args, **options)  # It only logs a refused message.


class PasswordResetView(views.PasswordResetView):
    form_class = ResetForm
    template_name = "account/reset.html"
    subject_template_name = "account/reset_subject.txt"
    email_template_name = "account/reset_email.txt"
    success_url = reverse_lazy("account:sign_in")

    @method_decorator(login_not_required)
    def dispatch(
        self, request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponseBase:
        if not settings.MAIL_CONFIGURED:
            raise Http404
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: ResetForm) -> HttpResponse:
        RESET_EMAILS.enforce(self.request)
        with mail_work(), refusals_on(form):
            response = super().form_valid(form)
            messages.success(self.request, SENT)
            return response
        return self.form_invalid(form)


class PasswordResetConfirmView(views.PasswordResetConfirmView):
    template_name = "account/reset_choose.html"
    success_url = reverse_lazy("account:sign_in")

    def get_form(self, form_class: Any = None) -> Any:
        """Worded as the site's other password forms are."""
        form = super().get_form(form_class)
        first, second = form.fields.values()
        first.help_text = PASSWORD_ADVICE
        second.label, second.help_text = "New password again", ""
        return form

    def form_valid(self, form: Any) -> HttpResponse:
        with password_work():
            response = super().form_valid(form)
        unlock(form.user)
        messages.success(self.request, "Your password is saved. Sign in.")
        return response
