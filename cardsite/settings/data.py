"""The data folder: the secret key, the database and their housekeeping."""

from datetime import timedelta
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from cardsite import environment
from cardsite.environment import env

DATA_DIR = Path(env.str("CARDSITE_DATA_DIR", "") or user_data_path("cardsite"))
SECRET_KEY = env.str("CARDSITE_SECRET_KEY", "") or environment.stored_secret(
    DATA_DIR
)
# Release 1.0 passed over a key that starts with "$", and signed sessions
# with the stored one.
if SECRET_KEY.startswith("$") and (DATA_DIR / "secret-key").exists():
    SECRET_KEY_FALLBACKS = [environment.stored_secret(DATA_DIR)]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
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

PRUNE_PERIOD = environment.hours("CARDSITE_PRUNE_HOURS", 24)
BACKUP_PERIOD = environment.hours("CARDSITE_BACKUP_HOURS", 24)
BACKUPS_KEPT = env.int("CARDSITE_BACKUPS_KEPT", 7)
if "sqlite" not in _database["ENGINE"]:
    BACKUP_PERIOD = timedelta(0)
