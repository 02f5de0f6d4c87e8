"""What each worker of `serve` loads: the site, and its scheduled jobs."""

from cardsite.wsgi import application

# isort: split
from cardsite.site.jobs import start_jobs  # It needs Django set up.

__all__ = ["application"]

start_jobs()
