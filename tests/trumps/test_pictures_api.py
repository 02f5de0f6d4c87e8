"""Pictures and notes through the API: putting, keeping, hiding and losing."""

from base64 import b64decode
from datetime import timedelta

import pytest
from django.utils import timezone

from cardsite.site.services.deletion import delete_player
from cardsite.site.services.pruning import prune
from tests.factories.matches import LADDER
from tests.factories.packs import ANIMALS, StoredPackFactory
from tests.factories.pictures import (
    UPRIGHT,
    PictureFactory,
    corners,
    noise,
    opened,
    photo,
    pictured_pack,
    upload,
)
from tests.factories.players import PlayerFactory
from tests.factories.tournaments import game_of, settle, started, tournament_of
from trumps.models.matches import Match
from trumps.models.packs import PackSnapshot
from trumps.models.pictures import Photo, Picture, picture_url
from trumps.services.matches import lobby, moves
from trumps.services.packs import library
from trumps.services.packs.snapshots import take_snapshot
from trumps.services.tournaments import organising

PACKS = "/api/v1/trumps/packs"
MATCHES = "/api/v1/trumps/matches"


@pytest.fixture
def stored(player):
    return StoredPackFactory(player=player)


@pytest.fixture
def url(stored):
    return f"{PACKS}/{stored.pk}"


@pytest.fixture
def owl(api, url):
    """The address of the first card's picture."""
    return put(api, url).json()["cards"][0]["picture"]


def put(api, url, index=0, data=None, **crop):
    body = {"file": upload(data), **crop}
    return api.put(f"{url}/cards/{index}/picture", body, format="multipart")


def pictures(answer):
    return [card["picture"] for card in answer.json()["cards"]]


def rows():
    return Picture.objects.count(), Photo.objects.count()


def test_a_picture_is_put_on_a_card_and_served_in_three_sizes(api, url):
    first, second, *_ = pictures(put(api, url, 1, photo(size=(1200, 1200))))
    sizes = ["screen", "print", "whole"]
    answers = [api.get(second, {"size": size}) for size in sizes]
    assert first is None
    assert [(a["Content-Type"], opened(a.content).size) for a in answers] == [
        ("image/webp", (560, 420)),
        ("image/jpeg", (1200, 900)),
        ("image/jpeg", (1200, 1200)),
    ]
    assert answers[0]["Cache-Control"].startswith("private")


def test_the_crop_moves_and_can_be_moved_back(api, url, owl):
    route = f"{url}/cards/0/picture"
    api.patch(route, {"zoom": 2})
    moved = pictures(api.patch(route, {"x": 1, "y": 0}))[0]
    assert corners(api.get(moved).content) == ["green"] * 4
    assert api.get(route).json() == {
        "x": 1,
        "y": 0,
        "zoom": 2,
        "picture": moved,
    }
    assert rows() == (1, 1)
    back = api.patch(route, {"x": 0.5, "y": 0.3, "zoom": 1})
    assert pictures(back)[0] == owl


def test_a_photo_is_stored_once_for_all_cards_crops_and_players(api, url, owl):
    put(api, url, 1)
    put(api, url, 2, zoom=2)
    put(api, url, 3, api.get(owl, {"size": "whole"}).content)
    assert rows() == (2, 1)


@pytest.mark.parametrize(
    ("index", "data", "crop", "status", "cause"),
    [
        (0, b"GIF89a", {}, 400, "not a JPEG"),
        (0, None, {"zoom": 9}, 400, "zoom"),
        (0, None, {"x": "nan"}, 400, "x"),
        (4, None, {}, 404, "no such card"),
    ],
)
def test_a_refusal_stores_nothing(api, url, index, data, crop, status, cause):
    answer = put(api, url, index, data, **crop)
    assert (answer.status_code, rows()) == (status, (0, 0))
    assert cause in answer.text


def test_a_photo_may_be_larger_than_a_sheet_but_not_past_its_limit(api, url):
    assert put(api, url, 0, photo() + bytes(6 * 2**20)).status_code == 200
    assert put(api, url, 0, bytes(21 * 2**20)).status_code == 413


def test_an_address_is_never_fetched(api, url):
    cards = api.get(url).json()["cards"]
    cards[0]["picture"] = "http://localhost/owl.jpg"
    assert "Upload it as a file" in api.patch(url, {"cards": cards}).text


def test_a_players_pictures_have_a_limit(api, url, owl, settings):
    settings.PICTURE_MB_PER_PLAYER = 0.01
    answer = put(api, url, 1, noise((160, 120)))
    assert (answer.json()["code"], rows()) == ("too_many_pictures", (1, 1))
    settings.PICTURE_MB_PER_PLAYER = 0
    assert api.patch(url, {"name": "Zoo"}).status_code == 200
    assert api.delete(f"{url}/cards/0/picture").status_code == 200


def test_reading_a_photo_waits_its_turn(api, url, busy):
    assert put(api, url).status_code == 503


def test_many_files_go_to_their_cards_and_the_rest_are_explained(api, url):
    files = [
        upload(name="eel.JPG"),
        upload(b"", "owl.png"),
        upload(name="yak.jpg"),
        upload(name="Eel (1).jpg"),
    ]
    answer = api.post(f"{url}/pictures", {"files": files}, format="multipart")
    [placed], skipped = answer.json().values()
    assert pictures(api.get(url)) == [None, None, placed["picture"], None]
    assert [each["reason"][:10] for each in skipped] == [
        "That is no",
        "No card ha",
        "“Eel (1).j",
    ]


def test_a_picture_is_as_private_as_its_pack(
    api, stranger, anonymous, url, owl
):
    def statuses():
        return {each.get(owl).status_code for each in (stranger, anonymous)}

    assert statuses() == {404}
    api.patch(url, {"shared": True})
    assert statuses() == {200}
    assert put(stranger, url).status_code == 404
    api.patch(url, {"shared": False})
    assert statuses() == {404}


def test_a_shared_picture_needs_a_player_if_the_site_does(
    api, anonymous, url, owl, settings
):
    api.patch(url, {"shared": True})
    settings.SIGN_IN = "required"
    assert anonymous.get(owl).status_code == 401


def test_another_players_picture_cannot_be_claimed(stranger, owl):
    made = stranger.post(PACKS, {"text": "Name,Legs\nOwl,2\nElk,4"}).json()
    made["cards"][0]["picture"] = owl
    answer = stranger.patch(f"{PACKS}/{made['id']}", {"cards": made["cards"]})
    assert answer.status_code == 400


def test_a_match_names_only_the_pictures_that_are_face_up(
    api_for, client, anonymous, player
):
    friend, pack = PlayerFactory(), pictured_pack(player, LADDER, 10).pack
    match_id = lobby.create(player, pack, ["easy"], open_seats=1)
    lobby.join(friend, match_id)
    top = Match.objects.get().load_state().top_card(1)
    client.force_login(friend)
    api = api_for(friend)
    seen = api.get(f"{MATCHES}/{match_id}").text
    seen += client.get(f"/trumps/matches/{match_id}/").text
    assert [card for card in pack.cards if card.picture in seen] == [top]
    urls = [picture_url(card.picture) for card in pack.cards]
    assert {api.get(each).status_code for each in urls} == {200}
    assert api.get(urls[0], {"size": "whole"}).status_code == 404
    assert anonymous.get(urls[0]).status_code == 404


@pytest.mark.parametrize(
    ("cards", "keeper"),
    [
        ([("Elk", 600, 4), ("Owl", 1.5, 2)], 1),
        ([("Elk", 600, 4), ("Owl", 9, 9)], 1),
        ([("Elk", 600, 4), ("Barn owl", 1.5, 2)], 1),
        ([("Barn owl", 0.4, 2), ("Elk", 600, 4)], 0),
        ([("Owl", 7, 7), ("Owl", 1.5, 2)], 1),
        ([("Hen", 1.5, 2), ("Owl", 3, 3)], 1),
        ([("Bus", 9000, 0), ("Elk", 600, 4)], None),
    ],
)
def test_a_program_that_knows_no_pictures_keeps_them_on_their_cards(
    api, url, owl, cards, keeper
):
    noted = api.get(url).json()["cards"]
    noted[0]["note"] = "Hoots."
    api.patch(url, {"cards": noted})
    plain = [{"name": name, "values": values} for name, *values in cards]
    saved = api.patch(url, {"cards": plain}).json()["cards"]
    assert [(card["picture"], card["note"]) for card in saved] == [
        (owl, "Hoots.") if n == keeper else (None, "") for n in range(2)
    ]


def test_a_program_that_knows_pictures_moves_and_removes_them(api, url, owl):
    cards = api.get(url).json()["cards"]
    cards[0]["picture"], cards[1]["picture"] = None, owl
    assert pictures(api.patch(url, {"cards": cards}))[:2] == [None, owl]


def test_a_copy_keeps_its_pictures_when_the_original_goes(
    api, stranger, url, owl
):
    api.patch(url, {"shared": True})
    copy = stranger.post(f"{url}/copies")
    api.delete(url)
    assert corners(stranger.get(pictures(copy)[0]).content) == UPRIGHT
    assert api.get(owl).status_code == 404
    stranger.delete(f"{PACKS}/{copy.json()['id']}")
    assert rows() == (0, 0)


@pytest.mark.parametrize("what", ["picture", "card", "pack", "account"])
def test_a_picture_goes_when_its_owner_deletes(api, url, owl, player, what):
    others = api.get(url).json()["cards"][1:]
    {
        "picture": lambda: api.delete(f"{url}/cards/0/picture"),
        "card": lambda: api.patch(url, {"cards": others}),
        "pack": lambda: api.delete(url),
        "account": lambda: delete_player(player),
    }[what]()
    assert rows() == (0, 0)


def test_a_match_keeps_deleted_pictures_only_until_it_ends(api, player):
    stored = pictured_pack(player, LADDER, 10)
    match_id = lobby.create(player, stored.pack, ["easy"])
    library.delete_pack(player, stored.pk)
    card = api.get(f"{MATCHES}/{match_id}").json()["your_card"]
    assert api.get(card["picture"]).status_code == 200
    moves.resign(player, match_id)
    assert rows() == (0, 0)
    for each in (match_id, lobby.rematch(player, match_id)):
        assert set(pictures(api.get(f"{MATCHES}/{each}/pack"))) == {None}


def test_a_cancelled_match_lets_go_of_deleted_pictures(player):
    stored = pictured_pack(player)
    match_id = lobby.create(player, stored.pack, open_seats=1)
    library.delete_pack(player, stored.pk)
    lobby.cancel(match_id)
    assert rows() == (0, 0)


def test_pruning_removes_only_what_has_long_been_unused(player):
    kept = [pictured_pack(player).pictures.get()]
    PictureFactory()
    Picture.objects.update(created=timezone.now() - timedelta(days=1))
    kept.append(PictureFactory())
    assert prune()["unused pictures"] == 1
    assert (set(Picture.objects.all()), rows()) == (set(kept), (2, 2))


def test_the_data_download_holds_the_photos_themselves(api, owl):
    packs = api.get("/api/v1/me/export").json()["packs"]
    [picture], [whole] = packs["pictures"], packs["photos"]
    assert owl.endswith(picture["picture"])
    assert picture["photo"] == whole["key"]
    assert corners(b64decode(whole["jpeg_base64"])) == UPRIGHT


def test_a_shipped_drawing_is_a_static_file_that_edits_keep(api, player):
    drawn = ANIMALS.with_pictures({0: "img/icon.svg"})
    url = f"{PACKS}/{library.create_pack(player, drawn).pk}"
    saved = api.patch(url, {"cards": api.get(url).json()["cards"][::-1]})
    assert api.get(pictures(saved)[-1])["Content-Type"] == "image/svg+xml"


def test_a_plain_packs_snapshot_has_the_hash_that_1_0_gave_it():
    assert PackSnapshot.of(ANIMALS).digest.startswith("021e5522ff8a14df")


def test_a_blank_pack_is_playable_once_it_has_two_cards(api):
    body = {"name": "Pets", "stats": [{"name": "Legs"}]}
    pack = api.post(f"{PACKS}/blank", body).json()
    url, cards = f"{PACKS}/{pack['id']}", []
    for name, status in [("Cat", 400), ("Hen", 201)]:
        cards.append({"name": name, "values": [len(cards)]})
        api.patch(url, {"cards": cards})
        assert api.get(f"{url}/balance").status_code == 200
        match = api.post(MATCHES, {"pack": pack["id"], "bots": ["easy"]})
        assert match.status_code == status
    assert api.patch(url, {"cards": cards[:1]}).status_code == 400


def test_a_tournament_shows_pictures_to_entrants_until_it_ends(
    api_for, stranger, player
):
    stored, entrant = pictured_pack(player, LADDER, 10), PlayerFactory()
    cup = tournament_of(
        entrant,
        PlayerFactory(),
        snapshot=take_snapshot(stored.pack),
        return_game="none",
    )
    library.delete_pack(player, stored.pk)
    url, api = f"/api/v1/trumps/tournaments/{cup.pk}", api_for(entrant)
    first = pictures(api.get(f"{url}/pack"))[0]
    assert [c.get(first).status_code for c in (api, stranger)] == [200, 404]
    assert set(pictures(stranger.get(f"{url}/pack"))) == {None}
    organising.start(cup)
    settle(cup)
    moves.resign(entrant, game_of(entrant).pk)
    assert (settle(cup).status, rows()) == ("finished", (0, 0))


def test_an_onlooker_is_given_no_address_of_a_private_picture(
    api, stranger, player
):
    snapshot = take_snapshot(pictured_pack(player, LADDER, 10).pack)
    cup = started("easy", "hard", snapshot=snapshot, return_game="none")
    url = f"/api/v1/trumps/tournaments/{cup.pk}/tables/1"
    assert "/pictures/" in api.get(url).text
    assert "/pictures/" not in stranger.get(url).text
