from poker.admin import ranges, reviews, trainer

__all__ = ["ranges", "reviews", "trainer"]
