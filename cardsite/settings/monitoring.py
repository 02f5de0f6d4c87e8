"""Logs and metrics."""

from cardsite.environment import env, switch

ACCESS_LOG = switch("CARDSITE_ACCESS_LOG")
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
