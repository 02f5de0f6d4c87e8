import csv
import io
from datetime import timedelta
from uuid import uuid4

import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from cardsite.players.models import Player
from cardsite.refusals import Conflict
from cardsite.site.services.pruning import prune
from poker.models.reviews import Review, ReviewedHand
from poker.rules.history.example import EXAMPLE
from poker.services.reviews import imports, rows
from tests.factories.reviews import review_of
from tests.poker.histories import STARS, all_in, history, numbered

REVIEWS = "/api/v1/poker/reviews"
PAGE = "/poker/reviews/"
FOLD = """Ann: folds
Bo: folds
Uncalled bet ($1) returned to Cy
Cy collected $2 from pot"""
STUD = history().replace("Hold'em", "Razz")


def file(text, name="day.txt"):
    return SimpleUploadedFile(name, text.encode())


def send(api, *files, **options):
    return api.post(REVIEWS, {"file": files}, format="multipart", **options)


def listed(api, review, **query):
    return api.get(f"{REVIEWS}/{review.pk}/hands", query).json()["results"]


def test_unreadable_hands_are_listed_and_the_rest_kept(api):
    made = send(api, file(history() + STUD), file(all_in(), "night.txt"))
    assert (made.status_code, made.json()["hands"]) == (201, 2)
    [skipped] = made.json()["skipped"]
    assert (skipped["file"], skipped["line"]) == ("day.txt", 18)
    assert "Razz" in skipped["reason"]
    hands = listed(api, Review.objects.get())
    assert [
        (h["site_id"], h["game"], h["pot"], h["winners"]) for h in hands
    ] == [
        ("7", "holdem", 5, ["Ann"]),
        ("7", "holdem", 201, ["Ann"]),
    ]


@pytest.mark.parametrize("body", [{}, {"text": "AS KD"}, {"file": "x"}])
def test_an_upload_without_hands_stores_nothing(api, body):
    assert api.post(REVIEWS, body).status_code == 400
    assert not Review.objects.exists()


@pytest.mark.parametrize(
    ("show", "numbers"),
    [
        ("all_ins", [1, 3]),
        ("showdowns", [1, 3, 4]),
        ("biggest_pots", [1, 3, 2, 4]),
        ("differences", [4]),
    ],
)
def test_filters(api, player, show, numbers):
    wrong = all_in("Cy collected $9 from pot", total="$9", stacks=(500,) * 3)
    wrong = wrong.replace("$98 to $100", "$2 to $4").replace("$98", "$2")
    review = review_of(player, EXAMPLE + wrong.replace(" and is all-in", ""))
    assert [h["number"] for h in listed(api, review, show=show)] == numbers


@pytest.mark.parametrize(
    ("show", "numbers"), [("swings", [3, 1, 4]), ("luck", [3])]
)
def test_your_own_largest_amounts_come_first(signed_in, player, show, numbers):
    fold = history(FOLD, "$2 | Rake $0")
    review = review_of(player, history() + fold + all_in() + history())
    url = review.get_absolute_url()

    page = signed_in.get(url, {"show": show}).context["page"]
    replay = signed_in.get(f"{url}hands/3/", {"show": show}).context

    assert [hand.number for hand in page.rows] == numbers
    assert replay["following"] == next(iter(page.rows[1:]), None)


def test_a_file_with_no_hand_is_listed_beside_those_that_were_read(api):
    other = file("Winamax Poker - CashGame", "other.txt")

    made = send(api, file(history()), other, file("x", ".DS_Store")).json()

    [skipped] = made["skipped"]
    assert (made["hands"], skipped["file"]) == (1, "other.txt")
    assert "No PokerStars or GGPoker hand" in skipped["reason"]


@pytest.mark.parametrize("show", ["biggest_pots", "swings"])
def test_equal_pots_are_paged_without_loss(api, player, show):
    review = review_of(
        player, "".join(numbered(history(), n) for n in range(5))
    )
    url, seen = (
        f"{REVIEWS}/{review.pk}/hands?show={show}&page_size=2",
        [],
    )
    while url:
        page = api.get(url).json()
        url, seen = page["next"], seen + [h["number"] for h in page["results"]]
    assert seen == [1, 2, 3, 4, 5]


def test_winnings_add_no_repeat_and_no_other_currency(api):
    euros = history().replace("$", "€").replace("USD", "EUR")
    text = history() * 2 + numbered(history(), 8) + euros
    review = api.post(REVIEWS, {"text": text}).json()
    totals = {
        w["currency"]: w["total"]["winnings"] for w in review["winnings"]
    }
    assert (review["hands"], totals) == (4, {"USD": 6, "EUR": 3})


def test_a_replay(api, player):
    replay = api.get(f"{REVIEWS}/{review_of(player).pk}/hands/1").json()
    assert replay["streets"][3]["equities"] == {
        "Hero": 0,
        "Otter": 1,
        "Heron": 0,
    }
    assert replay["streets"][1]["steps"][2]["to_call"] == 48.5
    assert [pot["amount"] for pot in replay["pots"]] == [36, 76]


@pytest.mark.parametrize("headers", [{}, {"Idempotency-Key": "one"}])
def test_a_retry_makes_no_second_review(api, headers):
    first, again = (send(api, file(EXAMPLE), headers=headers) for _ in "12")
    assert first.json() == again.json()
    assert (Review.objects.count(), ReviewedHand.objects.count()) == (1, 3)


def test_twins_that_run_together_leave_one_review(player):
    upload = imports.read_upload([], EXAMPLE)
    with imports.drafted(player, upload) as slow:
        quick = review_of(player, EXAMPLE)
        assert imports.publish(slow) == quick
    assert (Review.objects.get(), ReviewedHand.objects.count()) == (quick, 3)


def test_a_failure_part_way_leaves_nothing(player, monkeypatch):
    def fail_on_last(text, read=rows.review_hand):
        return 1 / 0 if "#1003" in text else read(text)

    monkeypatch.setattr(imports, "BATCH", 1)
    monkeypatch.setattr(rows, "review_hand", fail_on_last)
    with pytest.raises(ZeroDivisionError):
        review_of(player, EXAMPLE)
    assert not Review.objects.exists()
    assert not ReviewedHand.objects.exists()


def test_a_draft_shows_only_progress_and_is_pruned_after_a_kill(api, player):
    ticket = uuid4()
    with imports.drafted(
        player, imports.read_upload([], EXAMPLE), ticket
    ) as d:
        assert api.get(REVIEWS).json()["results"] == []
        assert api.get(f"{REVIEWS}/{d.pk}").status_code == 404
        assert api.get(f"{REVIEWS}/progress").json()["results"][0]["done"] == 3
        assert "3 of 3" in Client().get(f"{PAGE}progress?ticket={ticket}").text
        assert Client().get(f"{PAGE}progress").status_code == 204
        assert prune()["unfinished reviews"] == 0
        Review.objects.update(updated=timezone.now() - timedelta(hours=1))
        assert prune()["unfinished reviews"] == 1
        assert not ReviewedHand.objects.exists()
        with pytest.raises(Conflict):
            imports.publish(d)


def test_storage_is_limited_until_a_review_is_deleted(
    api, player, settings, django_capture_on_commit_callbacks
):
    settings.REVIEW_MB_PER_PLAYER = 1
    old = review_of(player)
    Review.objects.update(size=2**20 - 100)
    assert send(api, file(history())).json()["code"] == "too_many_hands"
    with django_capture_on_commit_callbacks(execute=True):
        assert api.delete(f"{REVIEWS}/{old.pk}").status_code == 204
    assert not ReviewedHand.objects.exists()
    assert send(api, file(history())).status_code == 201


def test_an_import_is_heavy_work(api, busy):
    assert send(api, file(history())).status_code == 503


def test_hands_have_their_own_upload_limit(api, monkeypatch):
    monkeypatch.setattr("cardsite.site.bodies.MAX_FILE_BYTES", 0)
    monkeypatch.setattr("cardsite.site.bodies.MOST_SENT_BYTES", 100_000)
    assert send(api, file(history() + " " * 100_000)).status_code == 201
    assert send(api, file(history() + " " * 200_000)).status_code == 413


@pytest.mark.parametrize("url", [PAGE, REVIEWS])
def test_too_many_files_are_told_to_go_in_a_zip(signed_in, url):
    sent = signed_in.post(url, {"file": [file("x") for _ in range(101)]})
    assert (sent.status_code, "one zip" in sent.text) == (413, True)


def test_exports(api, player):
    review = review_of(player, history().replace("Ann", "=1+1"))
    figures = api.get(f"{REVIEWS}/{review.pk}/export").content
    [row] = csv.DictReader(io.StringIO(figures.decode("utf-8-sig")))
    assert (row["pot"], row["winnings"], row["winners"]) == ("5", "3", "'=1+1")
    text = api.get(f"{REVIEWS}/{review.pk}/history").text
    assert api.post(REVIEWS, {"text": text}).json()["id"] == str(review.pk)
    assert "=1+1: raises" in api.get("/api/v1/me/export").text


def test_a_visitors_lone_hand_opens_in_its_replay(client, db):
    text = all_in("Cy collected $201 from pot").replace("Cy", "<b>Cy")
    page = client.post(PAGE, {"text": text}, follow=True).text
    assert "go to Ann. PokerStars gave them to &lt;b&gt;Cy." in page
    assert "<b>" not in page


def test_a_refusal_keeps_the_text_and_makes_no_guest(client, db):
    page = client.post(PAGE, {"text": "my best hand"}).text
    assert "No hand was found" in page
    assert "my best hand" in page
    assert not Player.objects.exists()


def test_every_street_opens_in_equity_with_the_same_figure(signed_in, player):
    header = STARS.replace("Hold'em", "5 Card Omaha Hi/Lo")
    text = all_in(
        header=header, dealt="As Ah 4d 5d Qc", shown="Ks Kh 8d 6d 6c"
    )
    url = review_of(player, text).hands.get().get_absolute_url()
    streets = BeautifulSoup(signed_in.get(url).text, "html.parser")
    bars = streets.select(".known-hands li:first-child progress")
    links = streets.select(".street a[href*=equity]")
    assert len(links) == 4
    for bar, link in zip(bars, links, strict=True):
        assert f"{bar['value']}%" in signed_in.get(link["href"]).text


def test_the_replay_steps_through_the_chosen_list(signed_in, player):
    url = review_of(player).get_absolute_url()
    page = signed_in.get(f"{url}hands/3/?show=biggest_pots").text
    links = BeautifulSoup(page, "html.parser").select("a[rel]")
    assert [link["href"].removeprefix(url) for link in links] == [
        "hands/1/?show=biggest_pots",
        "hands/2/?show=biggest_pots",
    ]


@pytest.mark.parametrize(
    ("page", "box"), [("", "cards"), ("showdown/", "p1"), ("equity/", "board")]
)
def test_a_history_in_a_card_box_leads_here(client, db, page, box):
    led = client.get(f"/poker/{page}", {box: history()}, follow=True)
    assert led.request["PATH_INFO"] == PAGE
    assert "That is a hand history" in led.text


def test_the_hero_is_player_1_in_equity(signed_in, player):
    text = all_in(shown="As Ah", dealt="Ks Kh").replace("to Ann", "to Cy")
    text = text.replace("Cy: shows", "Ann: shows")
    url = review_of(player, text).hands.get().get_absolute_url()

    assert "p1=KS+KH&amp;p2=AS+AH" in signed_in.get(url).text
