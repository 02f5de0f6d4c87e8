from django.urls import path

from trumps.api.classic import views as api

# These serve every room's programs, so they stay when Top Trumps is hidden.
account_urlpatterns = [
    path("ping", api.Ping.as_view()),
    path("register", api.Register.as_view()),
    path("profile", api.Profile.as_view()),
]
urlpatterns = [
    path("cards", api.Cards.as_view()),
    path("next-card", api.NextCard.as_view()),
    path("buy-card", api.BuyCard.as_view()),
    path("battle", api.Fight.as_view()),
]
