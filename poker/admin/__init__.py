from poker.admin import trainer

__all__ = ["trainer"]
