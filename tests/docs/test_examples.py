"""The manual cannot drift: its examples run, and answer as it says."""

import doctest
import json
import os
import subprocess
from itertools import pairwise

import pytest

from cardsite.api.errors import CLASSIC_CODES
from cardsite.players.services import issue_player_id
from cardsite.refusals import Refusal
from tests.docs.blocks import PAGES, ROOT, blocks, from_guide


def having(start):
    pages = [source for source in PAGES if start in source.read_text("utf-8")]
    return pytest.mark.parametrize(
        "source", pages, ids=lambda source: source.name
    )


@pytest.mark.skipif(os.name != "posix", reason="needs bash")
@having("```sh\ncurl")
def test_each_curl_call_answers_as_shown(source, live_server, player):
    variables = os.environ | {"PLAYER_ID": issue_player_id(player)}
    found = [*blocks(source, live_server.url), ("", "")]
    for (_, call), (language, shown) in pairwise(found):
        if call.startswith("curl"):
            answer = run(call, variables)
            if language == "json":
                assert_same_shape(json.loads(shown), answer, call)
            else:
                assert not {"errorCode", "errors"} & set(answer), call


def run(call, variables):
    command = ["bash", "-c", call]
    done = subprocess.run(command, env=variables, capture_output=True)
    assert done.returncode == 0, (call, done.stdout)
    return json.loads(done.stdout)


def assert_same_shape(shown, answer, call):
    """The values are random, but what is shown is there and of its kind."""
    if isinstance(shown, dict) and answer is not None:
        for key, value in shown.items():
            assert key in answer, (call, key)
            assert_same_shape(value, answer[key], call)
    elif isinstance(shown, list) and shown and answer:
        assert_same_shape(shown[0], answer[0], call)
    elif None not in (shown, answer):
        assert isinstance(shown, str) == isinstance(answer, str), call


@having("```pycon")
def test_each_python_session_prints_as_shown(source):
    code = "\n".join(code for kind, code in blocks(source) if kind == "pycon")
    test = doctest.DocTestParser().get_doctest(code, {}, source.name, None, 0)
    assert doctest.DocTestRunner().run(test).failed == 0


def test_the_python_quick_start_fights_a_battle(live_server, capsys):
    exec(from_guide("python", live_server.url), {})
    assert " against " in capsys.readouterr().out


def test_the_guide_lists_every_error_code(client, db):
    client.get("/ping")  # Loads every room, and so every kind of refusal.
    pages = ROOT / "docs" / "errors.md", ROOT / "docs" / "classic-api.md"
    guide = "".join(page.read_text("utf-8") for page in pages)
    codes = {f"`{kind.code}`" for kind in Refusal.kinds()}
    numbers = {f"\n| {number} | " for number in CLASSIC_CODES.values()}
    assert {code for code in codes | numbers if code not in guide} == set()
