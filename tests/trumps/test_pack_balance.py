from trumps.rules.packs.balance import balance
from trumps.rules.packs.pack import Pack, PackCard, Stat

SPEED, PRICE = Stat("Speed"), Stat("Price", lower_wins=True)
JET, CAR, BUS, VAN, CART = balance(
    Pack(
        "Transport",
        (SPEED, PRICE),
        (
            PackCard("Jet", (900, 99)),
            PackCard("Car", (150, 20)),
            PackCard("Bus", (None, 2)),
            PackCard("Van", (120, 2)),
            PackCard("Cart", (None, 99)),
        ),
    )
)


def test_a_cards_chance_is_its_share_of_wins_on_its_best_stat():
    assert (CAR.best.stat, CAR.best.chance) == (SPEED, 3 / 4)


def test_a_tie_is_neither_a_win_nor_a_loss():
    assert (VAN.best.wins, VAN.best.ties, VAN.best.losses) == (3, 1, 0)


def test_a_card_that_none_beats_on_some_stat_cannot_lose():
    assert (JET.unbeaten_on, BUS.unbeaten_on) == ((SPEED,), (PRICE,))
    assert (JET.cannot_lose, CAR.cannot_lose) == (True, False)


def test_a_card_that_beats_none_on_any_stat_cannot_win():
    assert (CART.cannot_win, CAR.cannot_win) == (True, False)
