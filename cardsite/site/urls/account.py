from django.urls import path

from cardsite.site.api import account as api
from cardsite.site.views import account, entry, reset

app_name = "account"
urlpatterns = [
    path("", account.home, name="home"),
    path("details/", account.Details.as_view(), name="details"),
    path("password/", account.Password.as_view(), name="password"),
    path("player-id/", account.PlayerId.as_view(), name="player_id"),
    path("delete/", account.Deletion.as_view(), name="delete"),
    path("sign-up/", entry.sign_up, name="sign_up"),
    path("sign-in/", entry.sign_in, name="sign_in"),
    path("sign-in/player-id/", entry.sign_in_by_id, name="sign_in_by_id"),
    path("sign-out/", entry.sign_out, name="sign_out"),
    path("reset/", reset.Ask.as_view(), name="reset"),
    path("reset/<uidb64>/<token>/", reset.Choose.as_view(), name="choose"),
]
api_urlpatterns = [
    path("me", api.Me.as_view()),
    path("me/password", api.Password.as_view()),
    path("me/player-id", api.PlayerId.as_view()),
    path("me/export", api.Export.as_view(), name="account_export"),
    path("me/deletion", api.Deletion.as_view()),
]
