import json

import pytest

from trumps.rules.packs.pack import InvalidPack, Pack, PackCard, Stat

STATS = (Stat("Speed", "km/h"), Stat("Price", "€", lower_wins=True))
CARDS = (PackCard("Bus", (90, None)), PackCard("Bike", (25, 99.5)))


def test_a_pack_survives_a_trip_through_json():
    pack = Pack("Transport", STATS, CARDS)
    assert Pack.from_data(json.loads(json.dumps(pack.to_data()))) == pack


def test_the_lower_value_is_stronger_on_a_lower_wins_stat():
    speed, price = STATS
    assert speed.strength(2) > speed.strength(1)
    assert price.strength(2) < price.strength(1)


@pytest.mark.parametrize(
    ("name", "stats", "cards", "cause"),
    [
        (" ", STATS, CARDS, "needs a name"),
        ("x" * 81, STATS, CARDS, "over 80 characters"),
        ("P", (), CARDS, "1 to 12 stats, not 0"),
        ("P", STATS * 7, CARDS, "1 to 12 stats, not 14"),
        ("P", STATS, CARDS[:1], "2 to 2,000 cards, not 1"),
        ("P", STATS, CARDS * 1001, "2 to 2,000 cards, not 2,002"),
        ("P", (Stat("Age"), Stat("AGE")), CARDS, "Two stats are named “Age”"),
        ("P", STATS[:1], CARDS, "“Bus” needs 1 values"),
    ],
)
def test_a_pack_past_its_limits_is_refused(name, stats, cards, cause):
    with pytest.raises(InvalidPack, match=cause):
        Pack(name, stats, cards)


@pytest.mark.parametrize("value", [None, float("nan"), 1e101, -(10**400)])
def test_a_card_needs_a_real_value(value):
    with pytest.raises(InvalidPack, match="“Bus”"):
        PackCard("Bus", (value,))


def test_a_card_keeps_its_note_and_picture_through_json_and_new_stats():
    bus = PackCard("Bus", (90, None), note="Red.", picture="5f3a")
    pack = Pack("Transport", STATS, (bus, CARDS[1])).with_stats(STATS[:1])
    card = Pack.from_data(json.loads(json.dumps(pack.to_data()))).cards[0]
    assert (card.note, card.picture) == ("Red.", "5f3a")


def test_a_plain_card_is_stored_as_release_1_0_stored_it():
    assert CARDS[0].to_data() == {"name": "Bus", "values": [90, None]}


def test_a_note_is_one_short_line():
    with pytest.raises(InvalidPack, match="over 160 characters"):
        PackCard("Bus", (90,), note="x" * 161)
