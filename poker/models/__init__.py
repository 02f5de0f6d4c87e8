from poker.models import trainer

__all__ = ["trainer"]
