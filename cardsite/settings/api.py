"""The API: who may call it, how it reads and answers, and its reference."""

from corsheaders.defaults import default_headers

from cardsite.settings.site import URL_PREFIX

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
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
}
