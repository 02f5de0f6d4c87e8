import pytest
from click.testing import CliRunner

from trumps.models.battles import Battle
from trumps_client.cli import saved
from trumps_client.cli.main import main

JOIN = "n\nZoë\nyesterday\nz@example.com\n1990-01-01\n"


@pytest.fixture
def run(live_server, tmp_path, monkeypatch):
    monkeypatch.setattr(saved, "user_config_path", lambda *a, **k: tmp_path)

    def run(*arguments, typed=""):
        arguments = [*arguments, "--url", live_server.url]
        result = CliRunner().invoke(main, arguments, typed)
        assert result.exit_code == 0, result.output
        return result.output

    return run


def test_the_demo_runs_any_number_of_times(run):
    assert "Bought" in run("demo")
    assert "against" in run("demo")
    assert Battle.objects.count() == 10


def test_play_remembers_its_player(run):
    first = run("play", typed=JOIN + "1\nnonsense\nb\nd\nq\n")
    assert "Strength:" in first
    assert "Type 1, 2, 3, 4" in first
    assert "Playing as Zoë" in run("play", typed="skill\nq\n")
    assert Battle.objects.count() == 2


def test_play_takes_up_an_existing_player(run, me):
    output = run("play", typed=f"y\nwrong…\ny\n{me.player_id}\nq\n")
    assert "does not know" in output
    assert "Playing as example" in output


def test_a_server_that_is_down_gets_one_line(dead_url):
    result = CliRunner().invoke(main, ["demo", "--url", dead_url])
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    assert "make run" in line
