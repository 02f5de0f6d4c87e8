"""The real settings, on a scratch folder, without the deliberate slowness."""

import atexit
import os
import shutil
import tempfile

scratch = tempfile.mkdtemp(prefix="cardsite-test-")
atexit.register(shutil.rmtree, scratch, ignore_errors=True)
os.environ["CARDSITE_DATA_DIR"] = scratch

from cardsite.settings import *  # noqa: E402, F403
from cardsite.settings import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Look for each static file when asked, not for all in every test.
WHITENOISE_AUTOREFRESH = True

database = DATABASES["default"]
database["CONN_MAX_AGE"] = 0
if "sqlite" in database["ENGINE"]:
    # A file, so that threads get connections and locks of their own.
    database["TEST"] = {"NAME": f"{scratch}/test.sqlite3"}
    database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
