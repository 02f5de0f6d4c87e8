from django.urls import path

from trumps.api import classic

urlpatterns = [
    path("ping", classic.Ping.as_view()),
    path("register", classic.Register.as_view()),
    path("profile", classic.Profile.as_view()),
    path("cards", classic.Cards.as_view()),
    path("next-card", classic.NextCard.as_view()),
    path("buy-card", classic.BuyCard.as_view()),
    path("battle", classic.Fight.as_view()),
]
