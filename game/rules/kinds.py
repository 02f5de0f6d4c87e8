from enum import StrEnum


class RoundKind(StrEnum):
    BLIND = "blind"
    MEMORISE = "memorise"
    STACK = "stack"
