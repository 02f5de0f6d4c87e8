from django.contrib import admin
from django.urls import include, path

from cardsite.classes import urls as classes
from cardsite.site.urls import account, site
from cardsite.site.urls.embedding import embeddable
from cardsite.site.urls.hiding import room
from game.urls import guess, sort
from poker import urls as poker
from trumps.urls import battles, classic, matches, packs, passing, tournaments

v1 = [
    *account.api_urlpatterns,
    *classes.api_urlpatterns,
    *room("guess", guess.api_urlpatterns),
    *room("sort", sort.api_urlpatterns),
    *room("poker", poker.api_urlpatterns),
    *room("trumps", battles.api_urlpatterns),
    *room("trumps", packs.api_urlpatterns),
    *room("trumps", matches.api_urlpatterns),
    *room("trumps", passing.api_urlpatterns),
    *room("trumps", tournaments.api_urlpatterns),
]

urlpatterns = [
    *classic.account_urlpatterns,
    *room("trumps", classic.urlpatterns),
    path("api/v1/", include((v1, "api"))),
    *room("guess", [path("guess/", include(guess))]),
    *room("sort", [path("sort/", include(embeddable(sort)))]),
    *room("poker", [path("poker/", include(poker))]),
    *room("trumps", [path("trumps/", include(battles))]),
    *room("trumps", [path("trumps/packs/", include(packs))]),
    *room("trumps", [path("trumps/", include(matches))]),
    *room("trumps", [path("trumps/matches/pass-and-play/", include(passing))]),
    *room("trumps", [path("trumps/tournaments/", include(tournaments))]),
    path("", include(classes)),
    path("account/", include(account)),
    path("admin/", admin.site.urls),
    path("", include(site)),
]

handler400 = "cardsite.site.errors.bad_request"
handler403 = "cardsite.site.errors.forbidden"
handler404 = "cardsite.site.errors.not_found"
handler500 = "cardsite.site.errors.server_error"
