"""The serving loop, the arena and tournaments, against a live server."""

import sys
from uuid import uuid4

import pytest
from click.testing import CliRunner

from trumps.models.matches import Match
from trumps.models.tournaments import Entrant
from trumps_client import Client, Score, errors, turns
from trumps_client.cli import saved
from trumps_client.cli.main import main
from trumps_client.cli.serve import server_for
from trumps_client.client import DEFAULT_URL

TURNS = "/api/v1/trumps/turns"
FIRST_STAT = "def choose(match):\n    return match.pack.stats[0].name\n"


def first_stat(match):
    return match.pack.stats[0].name


@pytest.fixture
def heroes(me):
    return me.packs.named("Heroes")


@pytest.fixture
def command(live_server, tmp_path, monkeypatch):
    """Runs a command on a bot's source."""
    monkeypatch.setattr(saved, "user_config_path", lambda *a, **k: tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])

    def command(name, source, *options, url=live_server.url, saved_as="utf-8"):
        (file := tmp_path / "mybot.py").write_text(source, saved_as)
        arguments = [name, str(file), *options]
        return CliRunner().invoke(main, arguments, env={"TRUMPS_URL": url})

    return command


def test_serving_outlasts_lost_answers_and_a_failing_server(
    relay, me, heroes, monkeypatch
):
    monkeypatch.setattr(turns, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(turns, "BATCH", 2)
    for _ in range(3):
        me.matches.create(heroes, ["easy"], round_limit=2)
    relay.faults[TURNS] = ["drop", 503, 500, "drop", "drop"]
    with Client(relay.url, retries=1, backoff=0) as flaky:
        flaky.resume(me.player_id).turns.serve(first_stat, until=lambda: True)
    assert [match.status for match in me.matches] == ["finished"] * 3


@pytest.mark.parametrize("fault", [lambda: 1 / 0, lambda: "Wings", list])
def test_a_strategys_fault_costs_one_turn_and_no_other_match(
    me, heroes, caplog, fault
):
    bad, good = (
        me.matches.create(heroes, ["easy"], round_limit=1) for _ in range(2)
    )
    me.turns.serve(
        lambda match: fault() if match.id == bad.id else first_stat(match),
        until=lambda: True,
    )
    assert me.matches.get(good).outcome
    assert [match.id for match in me.turns] == [bad.id]
    assert caplog.text.count(f"{bad.id} is left to the timer") == 1


def test_serving_outlasts_a_match_that_is_deleted_under_it(me, heroes):
    for _ in range(2):
        me.matches.create(heroes, ["easy"])
    asked = []

    def delete_all(match):
        asked.append(match)
        Match.objects.all().delete()
        return first_stat(match)

    me.turns.serve(delete_all, until=lambda: True)
    assert len(asked) == 1


def test_serving_stops_for_a_wrong_player_id(trumps):
    with pytest.raises(errors.UnknownPlayer):
        trumps.resume("wrong").turns.serve(first_stat)


def test_the_arena_shows_a_strategy_every_round_so_far(
    me, heroes, monkeypatch
):
    monkeypatch.setattr("trumps_client.arena.BATCH", 4)
    seen = []

    def watch(match):
        seen.append(match)
        return first_stat(match)

    score = me.arena.play(watch, heroes, "easy", deals=3, round_limit=4)
    assert sum(map(score.count, ["win", "draw", "loss"])) == 6
    for match in seen:
        numbers = [row.number for row in match.recent_rounds]
        assert numbers == list(range(1, match.round))
        assert sum(seat.cards for seat in match.seats) + match.pot == 32


def test_a_scores_margin_is_over_deals():
    luck = Score([("win", "loss")] * 400)
    swings = Score([("win", "win"), ("loss", "loss")] * 200)
    assert (str(luck), str(swings)) == ("50.0% ± 0.3%", "50.0% ± 4.9%")
    assert Score([("win", "win")]).margin > 0.5


def test_the_arena_command_repeats_itself_as_one_player(command):
    options = ["--deals", "5", "--round-limit", "3", "--against", "easy"]
    first, again = (command("arena", FIRST_STAT, *options) for _ in range(2))
    assert "(95% margin)" in first.stdout
    assert first.stdout == again.stdout
    assert "Registered mybot-" in first.stderr
    assert "Registered" not in again.stderr


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ("pick = 1", [], "needs a function choose"),
        ("def choose(match): pass", [], "not None"),
        ("choose = lambda match: 'Wings'", [], "Pick one of"),
        ("def choose(): pass", [], "takes 0 positional arguments"),
        (FIRST_STAT, ["--against", "cruel"], "easy, normal, hard"),
        (FIRST_STAT, ["--pack", "Cars"], "Wild animals"),
    ],
)
def test_the_arena_command_says_what_is_wrong(
    command, source, options, message
):
    result = command("arena", source, "--deals", "1", *options)
    assert (result.exit_code, message in result.stderr) == (1, True)


@pytest.mark.parametrize("name", ["arena", "rate"])
@pytest.mark.parametrize(
    "source", ["\ndef choose(match)", "def choose(match):\n    match.card"]
)
def test_a_bots_fault_is_shown_with_its_own_lines_only(command, name, source):
    result = command(name, source)
    assert result.exit_code == 1
    assert 'mybot.py", line 2' in result.stderr
    assert result.stderr.count('File "') == 1


def test_a_bot_saved_as_utf_16_is_told_so(command):
    assert "as UTF-8" in command("arena", FIRST_STAT, saved_as="utf-16").stderr


def test_a_pages_address_is_not_taken_for_the_sites(command, live_server):
    result = command("arena", FIRST_STAT, url=f"{live_server.url}/trumps/")
    assert "home page" in result.stderr


def test_a_site_with_no_sign_up_says_how_to_play(command, settings):
    settings.SIGN_UP = "closed"
    assert "--player-id" in command("arena", FIRST_STAT).stderr


def test_a_strategy_may_take_apart_what_it_is_shown(me, heroes):
    def take_apart(match):
        stat = first_stat(match)
        match.pack.cards.remove(match.your_card)
        match.pack.stats.reverse()
        match.stats.clear()
        match.your_card.stats.clear()
        return stat

    terms = heroes, "hard", 3, 0, 4
    tidy = me.arena.play(first_stat, *terms)
    assert me.arena.play(take_apart, *terms) == tidy
    assert heroes == me.packs.get(heroes)


def test_cards_can_be_kept_in_a_set(me, heroes):
    assert len({*heroes.cards, *me.packs.get(heroes).cards}) == 32


def test_the_rate_command_first_finishes_a_game_that_it_left(
    command, me, heroes
):
    options = ["--games", "1", "--player-id", me.player_id]
    while me.matches.create(heroes, ["hard"], rated=True).outcome:
        continue  # The bot won without giving up the pick.
    before = me.records().rating.games
    result = command("rate", FIRST_STAT, *options)
    rating = me.records().rating
    assert (rating.games, list(me.turns)) == (before + 1, [])
    assert f"{rating.value} ± {rating.deviation}" in result.stdout


def test_the_serve_command_takes_a_seat_by_its_code(
    command, me, heroes, monkeypatch
):
    monkeypatch.setattr(turns.Turns, "serve", lambda *arguments: None)
    match = me.matches.create(heroes, open_seats=1)
    result = command("serve", FIRST_STAT, "--join", match.join_code.lower())
    assert me.matches.get(match).status == "playing"
    assert "example" in result.stdout


def test_a_link_names_its_server_but_is_never_sent_a_given_player_id():
    link = f"https://school.example/cards/trumps/matches/{uuid4()}/join/"
    assert server_for(None, link, None) == "https://school.example/cards"
    assert server_for(None, link, "secret") == DEFAULT_URL
    assert server_for(None, "ABCDEF", None) == DEFAULT_URL
    assert server_for("http://own.example", link, None) == "http://own.example"


def test_the_serve_command_plays_a_tournament_again_after_a_restart(
    command, me, heroes, monkeypatch
):
    cup = me.tournaments.create("Cup", heroes, ["easy"], round_limit=2)
    monkeypatch.setattr(
        "trumps_client.tournaments.sleep", lambda _: me.tournaments.start(cup)
    )
    first = command("serve", FIRST_STAT, "--join", cup.invite_url)
    again = command("serve", FIRST_STAT, "--join", cup.id)
    assert [row.played for row in me.tournaments.get(cup).standings] == [2, 2]
    assert "Easy bot" in first.stdout
    assert first.stdout == again.stdout


def test_deleting_a_tournament_outlasts_a_lost_answer(relay, me, heroes):
    cup = me.tournaments.create("Cup", heroes)
    relay.faults[f"/api/v1/trumps/tournaments/{cup.id}"] = [None, "drop"]
    with Client(relay.url, backoff=0) as flaky:
        flaky.resume(me.player_id).tournaments.delete(cup)
    with pytest.raises(errors.NotFound):
        me.tournaments.delete(cup)


def test_a_program_that_was_marked_away_comes_back(me, trumps, heroes):
    rival = trumps.register("rival", "1990-01-01", "rival@example.com")
    cup = me.tournaments.create("Cup", heroes)
    for player in (me, rival):
        player.tournaments.join(cup)
    me.tournaments.start(cup)
    Entrant.objects.update(away=True)
    assert me.tournaments._attend(cup) is False
    assert not me.tournaments.get(cup).you.away


def test_ratings_and_their_history_are_read(me, trumps, heroes):
    match = me.matches.create(heroes, ["hard"], rated=True)
    if not match.outcome:
        me.matches.resign(match)
    [game], [leader] = me.rated_games(), trumps.ratings().programs
    assert leader.program
    assert game.value == leader.value == me.records().rating.value < 1500
