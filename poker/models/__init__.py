from poker.models import ranges, trainer

__all__ = ["ranges", "trainer"]
