"""The site's address, and how its pages are drawn."""

from cardsite import environment
from cardsite.environment import env

DEBUG = env.bool("CARDSITE_DEBUG", False)
ALLOWED_HOSTS = environment.listed(
    "CARDSITE_ALLOWED_HOSTS", "localhost, 127.0.0.1, [::1]"
)

URL_PREFIX = environment.url_prefix()
FORCE_SCRIPT_NAME = URL_PREFIX or None
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = f"{URL_PREFIX}/"

ROOT_URLCONF = "cardsite.urls"
WSGI_APPLICATION = "cardsite.wsgi.application"
LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

DOCS_DIR = environment.ASSETS / "docs"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [environment.ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "cardsite.pages.tags",
                "cardsite.pages.qr_codes",
                "django.contrib.humanize.templatetags.humanize",
                "django.templatetags.i18n",
                "django.templatetags.static",
            ],
        },
    }
]
FORM_RENDERER = "cardsite.pages.forms.Renderer"
MESSAGE_STORAGE = "cardsite.site.prefix.MessageStorage"

STATIC_URL = f"{URL_PREFIX}/static/{environment.static_version()}/"
STATICFILES_DIRS = [environment.ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 365 * 24 * 3600
