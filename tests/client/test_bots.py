"""The serving loop, the arena and tournaments, against a live server."""

import sys

import pytest
from click.testing import CliRunner

from trumps.models.matches import Match
from trumps.models.tournaments import Entrant
from trumps_client import Client, Score, errors, turns
from trumps_client.cli import saved
from trumps_client.cli.main import main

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

    def command(name, source, *options):
        (file := tmp_path / "mybot.py").write_text(source)
        arguments = [name, str(file), *options, "--url", live_server.url]
        return CliRunner().invoke(main, arguments)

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
        (FIRST_STAT, ["--against", "cruel"], "against"),
        (FIRST_STAT, ["--pack", "Cars"], "no pack named"),
    ],
)
def test_the_arena_command_says_what_is_wrong(
    command, source, options, message
):
    result = command("arena", source, "--deals", "1", *options)
    assert (result.exit_code, message in result.stderr) == (1, True)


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
    assert game.value == leader.value == me.records().rating.value < 1500
