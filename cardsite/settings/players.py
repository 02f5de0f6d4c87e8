"""Who may play, how they sign in, and the mail that resets a password."""

from datetime import timedelta

from cardsite import environment
from cardsite.environment import env

SIGN_UP = environment.one_of("CARDSITE_SIGN_UP", "open", "class", "closed")
SIGN_IN = environment.one_of("CARDSITE_SIGN_IN", "optional", "required")
PUBLIC_NAMES = environment.one_of(
    "CARDSITE_PUBLIC_NAMES", "chosen", "generated"
)
HIDDEN_ROOMS = environment.some_of(
    "CARDSITE_HIDDEN_ROOMS", "guess", "sort", "poker", "trumps"
)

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
