from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    default_site = "cardsite.players.admin_site.PasswordOnlyAdminSite"
