from poker.models import ranges, reviews, trainer

__all__ = ["ranges", "reviews", "trainer"]
