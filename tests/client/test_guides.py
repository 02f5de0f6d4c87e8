"""The Python in the manual, run as written against a live server."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


def code_in(page):
    text = (DOCS / page).read_text(encoding="utf-8")
    return "".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL))


@pytest.fixture
def run(live_server, monkeypatch, tmp_path, capsys):
    """Runs a page's code as a script, and gives the lines that it printed."""

    def run(page):
        monkeypatch.chdir(tmp_path)
        names = {}
        code = code_in(page).replace("http://localhost:4000", live_server.url)
        exec(code, names)
        names["trumps"].close()
        return capsys.readouterr().out.splitlines()

    return run


def test_the_bot_guide_runs(run):
    score, rating, standing = run("bots.md")
    assert re.fullmatch(r"[\d.]+% ± [\d.]+%", score)
    assert re.fullmatch(r"\d+ ± \d+ \(provisional\)", rating)
    assert "played=2" in standing


def test_the_clients_manual_runs(run):
    battle, match, pack = run("client.md")
    assert re.search(" (win|draw|loss) ", battle)
    assert re.fullmatch(r"(0|1|None) \[\d+, \d+\]", match)
    assert "/trumps/packs/" in pack
