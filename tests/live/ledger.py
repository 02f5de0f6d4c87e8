"""What a deck must hold, worked out from its history."""


def history(node, player):
    """Oldest first."""
    battles, url = [], "/api/v1/trumps/battles?page_size=100"
    while url:
        page = node.http.get(url, headers=player).json()
        battles, url = battles + page["results"], page["next"]
    return battles[::-1]


def stock_up(node, player, purchases):
    for _ in range(purchases):
        order = {"count": 20}
        node.http.post("/api/v1/trumps/purchases", json=order, headers=player)
    return node.http.get("/cards", headers=player).json()


def replay(deck, battles):
    deck = list(deck)
    for battle in battles:
        mine, theirs = battle["card"], battle["opponent_card"]
        assert deck.pop(0) == mine
        kept = {"win": [mine, theirs], "draw": [mine], "loss": []}
        deck += kept[battle["outcome"]]
    return deck
