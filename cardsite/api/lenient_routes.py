"""The routes of 1.0, which ignore a field that they do not know.

Programs may rely on that. Every later route refuses one, so never add here.
"""

import re

from django.http import HttpRequest

PARAMETER = re.compile(r"<[^>]+>")
LENIENT = {
    "GET me",
    "PATCH me",
    "POST me/password",
    "POST me/player-id",
    "GET me/export",
    "POST me/deletion",
    "GET rounds",
    "POST rounds",
    "GET rounds/bests",
    "GET rounds/*",
    "POST rounds/*/guesses",
    "POST rounds/*/recall",
    "GET stacks",
    "POST stacks",
    "GET stacks/published",
    "GET stacks/*",
    "PATCH stacks/*",
    "DELETE stacks/*",
    "GET stacks/*/export",
    "GET stacks/*/drill",
    "POST stacks/*/lessons",
    "POST stacks/*/answers",
    "DELETE stacks/*/schedule",
    "GET stacks/*/progress",
    "GET drills",
    "GET drills/answers",
    "GET drills/answers/export",
    "POST sort",
    "GET sort/cases",
    "GET sort/deal",
    "GET sort/algorithms",
    "POST sort/race",
    "GET sort/growth",
    "POST sort/stability",
    "POST sort/questions",
    "POST sort/worksheet",
    "POST poker/hand",
    "POST poker/showdown",
    "POST poker/equity",
    "POST poker/range",
    "GET poker/workouts",
    "POST poker/workouts",
    "GET poker/workouts/*",
    "POST poker/workouts/*/answers",
    "POST poker/workouts/*/questions",
    "GET poker/progress",
    "GET trumps/battles",
    "POST trumps/purchases",
    "GET trumps/hint",
    "GET trumps/packs",
    "POST trumps/packs",
    "POST trumps/packs/preview",
    "GET trumps/packs/*",
    "PATCH trumps/packs/*",
    "DELETE trumps/packs/*",
    "POST trumps/packs/*/copies",
    "GET trumps/packs/*/balance",
    "GET trumps/packs/*/export",
    "GET trumps/matches",
    "POST trumps/matches",
    "GET trumps/matches/*",
    "POST trumps/matches/*/join",
    "POST trumps/matches/*/leave",
    "POST trumps/matches/*/start",
    "POST trumps/matches/*/moves",
    "POST trumps/matches/*/resign",
    "POST trumps/matches/*/rematch",
    "GET trumps/matches/*/rounds",
    "GET trumps/matches/*/pack",
    "GET trumps/records",
    "GET trumps/leaderboard",
}


def is_lenient(request: HttpRequest) -> bool:
    """Whether 1.0 had this route. It had all those outside /api/v1."""
    route = request.resolver_match.route if request.resolver_match else ""
    _, is_v1, rest = PARAMETER.sub("*", route).partition("api/v1/")
    method = "GET" if request.method == "HEAD" else request.method
    return not is_v1 or f"{method} {rest}" in LENIENT
