from django.contrib import admin
from django.urls import include, path

from cardsite.site.urls import account, site
from game.urls import guess, sort
from poker import urls as poker
from trumps.urls import battles, classic, matches, packs

v1 = [
    *account.api_urlpatterns,
    *guess.api_urlpatterns,
    *sort.api_urlpatterns,
    *poker.api_urlpatterns,
    *battles.api_urlpatterns,
    *packs.api_urlpatterns,
    *matches.api_urlpatterns,
]

urlpatterns = [
    *classic.urlpatterns,
    path("api/v1/", include((v1, "api"))),
    path("guess/", include(guess)),
    path("sort/", include(sort)),
    path("poker/", include(poker)),
    path("trumps/", include(battles)),
    path("trumps/packs/", include(packs)),
    path("trumps/", include(matches)),
    path("account/", include(account)),
    path("admin/", admin.site.urls),
    path("", include(site)),
]

handler400 = "cardsite.site.errors.bad_request"
handler403 = "cardsite.site.errors.forbidden"
handler404 = "cardsite.site.errors.not_found"
handler500 = "cardsite.site.errors.server_error"
