"""Settings. docs/settings.md lists the variables that change them."""

import os

import django_stubs_ext

from cardsite.settings.api import *
from cardsite.settings.apps import *
from cardsite.settings.data import *
from cardsite.settings.limits import *
from cardsite.settings.monitoring import *
from cardsite.settings.players import *
from cardsite.settings.protection import *
from cardsite.settings.site import *

# Lets annotations such as ModelAdmin[Player] run.
django_stubs_ext.monkeypatch()
# Workers already fill the cores, so NumPy gets no thread pool of its own.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")
