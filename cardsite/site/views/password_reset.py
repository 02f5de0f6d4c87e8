"""A new password by email: Django's own steps, in the site's look."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse_lazy

from cardsite.players.rate_limits import RESET_EMAILS
from cardsite.site.views.forms import ResetForm


class PasswordResetView(views.PasswordResetView):
    form_class = ResetForm
    template_name = "account/reset.html"
    subject_template_name = "account/reset_subject.txt"
    email_template_name = "account/reset_email.txt"
    success_url = reverse_lazy("account:sign_in")

    def dispatch(
        self, request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponseBase:
        if not settings.MAIL_CONFIGURED:
            raise Http404
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: ResetForm) -> HttpResponse:
        RESET_EMAILS.enforce(self.request)
        sent = "If an account has that address, a link is on its way."
        messages.success(self.request, sent)
        return super().form_valid(form)


class PasswordResetConfirmView(views.PasswordResetConfirmView):
    template_name = "account/reset_choose.html"
    success_url = reverse_lazy("account:sign_in")

    def form_valid(self, form: Any) -> HttpResponse:
        messages.success(self.request, "Your password is saved. Sign in.")
        return super().form_valid(form)
