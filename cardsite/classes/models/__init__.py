from cardsite.classes.models import live, roster, work

__all__ = ["live", "roster", "work"]
