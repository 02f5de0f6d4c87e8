"""Who may become a player, and who may come in, as the operator set it."""

from django.conf import settings

from cardsite.refusals import Forbidden

SIGN_UP_REFUSALS = {
    "class": (
        "New players join this site with a class code. "
        "Sign in, or join with your code."
    ),
    "closed": (
        "Sign-up is closed on this site. "
        "Sign in, or ask its admin for an account."
    ),
}


class SignUpClosed(Forbidden):
    code = "sign_up_closed"


def require_sign_up(has_class_code: bool = False) -> None:
    """Refuse a new guest or account, unless the setting allows one."""
    allowed = {"open", "class"} if has_class_code else {"open"}
    if settings.SIGN_UP not in allowed:
        raise SignUpClosed(SIGN_UP_REFUSALS[settings.SIGN_UP])


def sign_up_is_closed() -> bool:
    return settings.SIGN_UP == "closed"


def needs_class_code() -> bool:
    return settings.SIGN_UP == "class"


def sign_in_is_required() -> bool:
    return settings.SIGN_IN == "required"


def welcomes_guests() -> bool:
    return settings.SIGN_UP == "open" and not sign_in_is_required()


def admits(visitor: object) -> bool:
    """Whether a player, or someone who is none, may use the rooms."""
    is_account = not getattr(visitor, "is_guest", True)
    is_known = is_account or getattr(visitor, "is_pupil", False)
    return is_known or not sign_in_is_required()
