from django.urls import path

from trumps.api.classic import views as api

urlpatterns = [
    path("ping", api.Ping.as_view()),
    path("register", api.Register.as_view()),
    path("profile", api.Profile.as_view()),
    path("cards", api.Cards.as_view()),
    path("next-card", api.NextCard.as_view()),
    path("buy-card", api.BuyCard.as_view()),
    path("battle", api.Fight.as_view()),
]
