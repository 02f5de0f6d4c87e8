from cardsite.classes.admin import roster

__all__ = ["roster"]
