from cardsite.classes.models import roster, work

__all__ = ["roster", "work"]
