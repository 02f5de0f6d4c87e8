"""Settings. docs/settings.md lists the variables that change them."""

import os
from datetime import timedelta
from pathlib import Path
from typing import Any

import django_stubs_ext
from corsheaders.defaults import default_headers
from csp.constants import NONE, SELF
from platformdirs import user_data_path

from cardsite import environment

# Lets annotations such as ModelAdmin[Player] run.
django_stubs_ext.monkeypatch()
# Workers already fill the cores, so NumPy gets no thread pool of its own.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")

env = environment.Variables()

DATA_DIR = Path(env.str("CARDSITE_DATA_DIR", "") or user_data_path("cardsite"))
DOCS_DIR = environment.ASSETS / "docs"
DEBUG = env.bool("CARDSITE_DEBUG", False)
SECRET_KEY = env.str("CARDSITE_SECRET_KEY", "") or environment.stored_secret(
    DATA_DIR
)
# Release 1.0 passed over a key that starts with "$", and signed sessions
# with the stored one.
if SECRET_KEY.startswith("$") and (DATA_DIR / "secret-key").exists():
    SECRET_KEY_FALLBACKS = [environment.stored_secret(DATA_DIR)]
ALLOWED_HOSTS = environment.listed(
    "CARDSITE_ALLOWED_HOSTS", "localhost, 127.0.0.1, [::1]"
)

URL_PREFIX = environment.url_prefix()
FORCE_SCRIPT_NAME = URL_PREFIX or None
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = _root = f"{URL_PREFIX}/"

ROOT_URLCONF = "cardsite.urls"
WSGI_APPLICATION = "cardsite.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

INSTALLED_APPS = [
    "cardsite.site",
    "cardsite.players",
    "cardsite.classes",
    "game",
    "poker",
    "trumps",
    "cardsite.players.admin_site.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "lucide",
]

MIDDLEWARE = [
    "cardsite.site.monitoring.middleware.access_log",
    "cardsite.site.monitoring.middleware.metrics",
    "cardsite.api.shortcut.program_shortcut",
    "django.middleware.security.SecurityMiddleware",
    "cardsite.classes.views.live.pulse.pulse_shortcut",
    "cardsite.site.middleware.delivery.GZipMiddleware",
    "cardsite.site.middleware.delivery.WhiteNoiseMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "cardsite.api.middleware.api_conventions",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "cardsite.site.middleware.refusals.RefusalMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "cardsite.site.middleware.hosts.HostMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "cardsite.players.middleware.keep_session",
    "django.contrib.messages.middleware.MessageMiddleware",
    "cardsite.pages.middleware.messages_in_header",
    "cardsite.site.middleware.stale_pages.refuse_stale_pages",
    "axes.middleware.AxesMiddleware",
    "cardsite.site.middleware.sign_in_gate.SignInGateMiddleware",
]
# A program's call by playerID skips these. List here any that needs a session
# or `request.user`.
BROWSER_MIDDLEWARE = [
    "cardsite.site.middleware.delivery.WhiteNoiseMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "cardsite.players.middleware.keep_session",
    "django.contrib.messages.middleware.MessageMiddleware",
    "cardsite.pages.middleware.messages_in_header",
    "cardsite.site.middleware.stale_pages.refuse_stale_pages",
]

# Database

DATABASES: dict[str, dict[str, Any]] = {
    "default": env.db_url_config(env.str("DATABASE_URL"))
    if env.str("DATABASE_URL", "")
    else {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": environment.private_folder(DATA_DIR) / "cardsite.sqlite3",
    }
}
_database = DATABASES["default"]
_database["CONN_MAX_AGE"] = None
if "sqlite" in _database["ENGINE"]:
    # Writers queue for the lock at BEGIN rather than fail halfway, and a
    # change is on the disk before it is answered.
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 5,
        "init_command": (
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            # On macOS a plain fsync leaves the change in the drive's cache.
            "PRAGMA fullfsync=ON;"
            # After one large change, the log shrinks back to 8 MB.
            "PRAGMA journal_size_limit=8388608"
        ),
    }
else:
    _database["ENGINE"] = "cardsite.site.postgres"
    _database["CONN_HEALTH_CHECKS"] = True
    _database["OPTIONS"] = {
        "connect_timeout": 2,
        "tcp_user_timeout": 5000,
        **_database.get("OPTIONS", {}),
    }

# Housekeeping. A period of zero turns its job off.

PRUNE_PERIOD = timedelta(hours=env.float("CARDSITE_PRUNE_HOURS", 24))
BACKUP_PERIOD = timedelta(hours=env.float("CARDSITE_BACKUP_HOURS", 24))
BACKUPS_KEPT = env.int("CARDSITE_BACKUPS_KEPT", 7)
if "sqlite" not in _database["ENGINE"]:
    BACKUP_PERIOD = timedelta(0)

# Pages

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

# The operator's policy

SIGN_UP = environment.one_of("CARDSITE_SIGN_UP", "open", "class", "closed")
SIGN_IN = environment.one_of("CARDSITE_SIGN_IN", "optional", "required")
PUBLIC_NAMES = environment.one_of(
    "CARDSITE_PUBLIC_NAMES", "chosen", "generated"
)
HIDDEN_ROOMS = environment.some_of(
    "CARDSITE_HIDDEN_ROOMS", "guess", "sort", "poker", "trumps"
)

# Players

CLASSROOMS = "cardsite.classes.services.classrooms.Classrooms"
AUTH_USER_MODEL = "players.Player"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
    "cardsite.players.backends.NoPasswordBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ["MinimumLength", "CommonPassword"]
]
LOGIN_URL = "account:sign_in"
SESSION_ENGINE = "cardsite.players.session_store"
# A session is renewed once a day, hence the day over the year.
SESSION_COOKIE_AGE = 366 * 24 * 3600

MAIL_CONFIGURED = bool(env.str("CARDSITE_EMAIL_URL", ""))
if MAIL_CONFIGURED:
    vars().update(env.email_url("CARDSITE_EMAIL_URL"))
DEFAULT_FROM_EMAIL = env.str("CARDSITE_EMAIL_FROM", "cardsite@localhost")
EMAIL_TIMEOUT = 10

# Limits

DATA_UPLOAD_MAX_MEMORY_SIZE = 2**20
MAX_UPLOAD_SIZE = 5 * 2**20
MAX_HAND_HISTORY_SIZE = 25 * 2**20
# A pack's preview has a few fields for each of up to 200 columns.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2000
# These fit three classes of 35 behind one address.
NEW_PLAYERS_PER_HOUR = env.int("CARDSITE_NEW_PLAYERS_PER_HOUR", 1000)
UPLOADS_PER_HOUR = env.int("CARDSITE_UPLOADS_PER_HOUR", 3000)
EQUITY_JOBS_PER_MINUTE = env.int("CARDSITE_EQUITY_JOBS_PER_MINUTE", 3000)
RESET_EMAILS_PER_HOUR = env.int("CARDSITE_RESET_EMAILS_PER_HOUR", 120)
WRONG_CODES_PER_MINUTE = env.int("CARDSITE_WRONG_CODES_PER_MINUTE", 600)
WRONG_CODES_PER_BROWSER = 10
MATCHES_PER_PLAYER = env.int("CARDSITE_MATCHES_PER_PLAYER", 2000)
TOURNAMENTS_PER_PLAYER = env.int("CARDSITE_TOURNAMENTS_PER_PLAYER", 50)
PACKS_PER_PLAYER = env.int("CARDSITE_PACKS_PER_PLAYER", 500)
DRAFTS_PER_PLAYER = env.int("CARDSITE_DRAFTS_PER_PLAYER", 200)
REVIEW_MB_PER_PLAYER = env.int("CARDSITE_REVIEW_MB_PER_PLAYER", 200)
PICTURE_MB_PER_PLAYER = env.int("CARDSITE_PICTURE_MB_PER_PLAYER", 200)
STALL_SECONDS = env.int("CARDSITE_STALL_SECONDS", 30)
IDEMPOTENCY_WINDOW = timedelta(hours=24)

# One pupil's wrong guesses must not lock out the class behind the router.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_HANDLER = "cardsite.players.lockouts.LockoutHandler"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_CLIENT_IP_CALLABLE = "cardsite.players.rate_limits.client_address"
AXES_USERNAME_CALLABLE = "cardsite.players.backends.lockout_name"
AXES_LOCKOUT_CALLABLE = "cardsite.site.errors.locked_out"
AXES_ENABLE_ADMIN = False  # Its logs are off; we register the lock-outs.
# A failed attempt is stored with its form, less these and "password".
AXES_SENSITIVE_PARAMETERS = ["current_password", "csrfmiddlewaretoken"]

# Protection

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
EMBED_ORIGINS = environment.origins("CARDSITE_EMBED_ORIGINS")
CSRF_FAILURE_VIEW = "cardsite.site.errors.stale_form"
CSRF_COOKIE_HTTPONLY = True

# How many TLS proxies stand in front. Their headers are trusted only then.
PROXIES = env.int("CARDSITE_PROXIES", 0)
if PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [rf"^{_root[1:]}(ready|metrics)$"]
    # Short until the admin raises it: it binds subdomains too.
    SECURE_HSTS_SECONDS = env.int("CARDSITE_HSTS_SECONDS", 3600)
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Browsers log an error for this header on a classroom's plain HTTP.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

# Monitoring

ACCESS_LOG = env.bool("CARDSITE_ACCESS_LOG", False)
METRICS_TOKEN = env.str("CARDSITE_METRICS_TOKEN", "").strip()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(name)s %(message)s"}},
    "filters": {"short": {"()": "cardsite.site.monitoring.logs.ShortAndSafe"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": ["short"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "cardsite.access": {"level": "INFO"},
        "django": {"handlers": [], "level": "INFO"},
        # It warns whenever a job outlasts its period, which does no harm.
        "apscheduler": {"level": "ERROR"},
        # Their warnings quote what was typed, which may be a credential.
        "axes": {"level": "ERROR"},
        "django.request": {"level": "ERROR"},
        "django.security.csrf": {"level": "ERROR"},
    },
}

# API

CLASSIC_PATHS = r"/(ping|register|profile|cards|next-card|buy-card|battle)/?$"
API_PATHS = rf"{CLASSIC_PATHS}|/api(/|$)"

CORS_URLS_REGEX = API_PATHS
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_HEADERS = [
    *default_headers,
    "playerid",
    "idempotency-key",
    "if-none-match",
]
CORS_EXPOSE_HEADERS = [
    "ETag",
    "Idempotency-Window",
    "Idempotent-Replayed",
    "Retry-After",
]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "cardsite.api.authentication.PlayerIdAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["cardsite.api.permissions.IsPlayer"],
    "DEFAULT_PARSER_CLASSES": [
        "cardsite.api.parsing.JSONObjectParser",
        "cardsite.api.parsing.StrictFormParser",
        "rest_framework.parsers.MultiPartParser",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "cardsite.api.parsing.AlwaysJSON",
    "DEFAULT_PAGINATION_CLASS": "cardsite.api.paging.NewestFirst",
    "DEFAULT_SCHEMA_CLASS": "cardsite.api.schema.RouteSchema",
    "DEFAULT_METADATA_CLASS": "cardsite.api.parsing.AllowOnly",
    "EXCEPTION_HANDLER": "cardsite.api.errors.handle_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
    # Escaped output can carry any text, even half of a surrogate pair.
    "UNICODE_JSON": False,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Cardsite API",
    "VERSION": "1",
    "DESCRIPTION": (
        "Press **Authorize** and paste a `playerID`, from `POST /register` "
        "or your account's page: every route below then works from this "
        f"page. The [guide]({URL_PREFIX}/docs/api/) has the rules, "
        "errors, retries and limits.\n\n## Routes"
    ),
    "SERVERS": [{"url": URL_PREFIX}] if URL_PREFIX else [],
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SERVE_PERMISSIONS": ["cardsite.api.permissions.MayUseOpenTools"],
    "COMPONENT_SPLIT_REQUEST": True,
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SORT_OPERATIONS": False,
    "PREPROCESSING_HOOKS": ["cardsite.api.schema.in_reading_order"],
    # Choices stay in place, where readers see them, with no shared names.
    "POSTPROCESSING_HOOKS": [],
}
