from cardsite.classes.models import roster

__all__ = ["roster"]
