from django.urls import path

from cardsite.site.api import account as api
from cardsite.site.views import account, password_reset, sign_in

app_name = "account"
urlpatterns = [
    path("", account.home, name="home"),
    path("details/", account.DetailsView.as_view(), name="details"),
    path("password/", account.PasswordView.as_view(), name="password"),
    path("player-id/", account.PlayerIdView.as_view(), name="player_id"),
    path("delete/", account.DeletionView.as_view(), name="delete"),
    path("guest/", sign_in.become_guest),
    path("sign-up/", sign_in.sign_up, name="sign_up"),
    path("sign-in/", sign_in.sign_in, name="sign_in"),
    path("sign-in/player-id/", sign_in.sign_in_by_id, name="sign_in_by_id"),
    path("sign-out/", sign_in.sign_out, name="sign_out"),
    path("reset/", password_reset.PasswordResetView.as_view(), name="reset"),
    path(
        "reset/<uidb64>/<token>/",
        password_reset.PasswordResetConfirmView.as_view(),
        name="choose",
    ),
]
api_urlpatterns = [
    path("me", api.MeView.as_view()),
    path("me/password", api.PasswordView.as_view()),
    path("me/player-id", api.PlayerIdView.as_view()),
    path("me/export", api.ExportView.as_view(), name="account_export"),
    path("me/deletion", api.DeletionView.as_view()),
]
