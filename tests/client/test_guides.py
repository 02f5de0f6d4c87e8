"""The Python in the manual, run as written against a live server."""

import re
from pathlib import Path

import pytest

from tests.factories.matches import LADDER, stack_piles
from trumps.models.matches import Match
from trumps.services.matches import lobby, moves
from trumps.services.matches.seat_views import catch_up_and_view

DOCS = Path(__file__).parents[2] / "docs"


def code_in(page):
    text = (DOCS / page).read_text(encoding="utf-8")
    return "".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL))


@pytest.fixture
def run(live_server, monkeypatch, tmp_path, capsys):
    """Runs a page's code as a script, and gives the lines that it printed."""

    def run(page, *arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr("sys.argv", ["script.py", *arguments])
        names = {}
        code = code_in(page).replace("http://localhost:4000", live_server.url)
        exec(code, names)
        names["trumps"].close()
        return capsys.readouterr().out.splitlines()

    return run


def test_the_bot_fits_in_20_lines():
    assert len(code_in("bots.md").splitlines()) <= 20


def test_the_bot_plays_a_whole_match(run):
    printed = run("bots.md")
    match = Match.objects.get()
    assert match.status == "finished"
    assert printed == [match.seats.first().outcome]


def test_the_bot_joins_by_link_and_plays_its_cards_best_stat(
    run, player, monkeypatch
):
    match_id = lobby.create(player, LADDER, open_seats=1)

    def lose_the_first_round(seconds):
        stack_piles(match_id, [[4, 8, 1, 7, 2], [5, 9, 0, 6, 3]])
        moves.play_move(player, match_id, "Height", 1)

    monkeypatch.setattr("trumps_client.matches.sleep", lose_the_first_round)
    Match.objects.update(round_limit=3)
    assert run("bots.md", f"http://host/matches/{match_id}/join/") == ["win"]
    rounds = catch_up_and_view(player, match_id).recent_rounds
    assert [row.stat.name for row in rounds[1:]] == ["Height", "Price"]


def test_the_clients_manual_runs(run):
    battle, match, pack = run("client.md")
    assert re.search(" (win|draw|loss) ", battle)
    assert re.fullmatch(r"(0|1|None) \[\d+, \d+\]", match)
    assert "/trumps/packs/" in pack
