"""What browsers are told to enforce, and the proxy in front."""

from csp.constants import NONE, SELF

from cardsite import environment
from cardsite.environment import env
from cardsite.settings.site import URL_PREFIX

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
    _root = f"{URL_PREFIX}/".lstrip("/")
    SECURE_REDIRECT_EXEMPT = [rf"^{_root}(ready|metrics)$"]
    # Short until the admin raises it: it binds subdomains too.
    SECURE_HSTS_SECONDS = env.int("CARDSITE_HSTS_SECONDS", 3600)
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Browsers log an error for this header on a classroom's plain HTTP.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None
