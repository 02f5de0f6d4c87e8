from django.contrib import admin
from django.http import HttpRequest


class PasswordOnlyAdminSite(admin.AdminSite):
    """A playerID gets pasted into bots, so it must not open the admin."""

    site_header = site_title = "Cardsite admin"

    def has_permission(self, request: HttpRequest) -> bool:
        # The site is built before the models that sessions needs are loaded.
        from cardsite.players.sessions import began_with_password

        return super().has_permission(request) and began_with_password(request)
