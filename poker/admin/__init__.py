from poker.admin import ranges, trainer

__all__ = ["ranges", "trainer"]
