"""A live quiz on a real server."""

import pytest

from tests.live.nodes import at_once

pytestmark = pytest.mark.sweep


def test_a_quiz_outlasts_a_killed_server_and_answers_at_once(node):
    def post(path, who, **body):
        answer = node.http.post(f"/api/v1/{path}", json=body, headers=who)
        return answer.raise_for_status().json()

    teacher, *pupils = (node.register() for _ in range(7))
    made = post("classes", teacher, name="7B")
    for number, pupil in enumerate(pupils):
        post("classes/join", pupil, code=made["join_code"], name=f"P{number}")
    quiz = post(f"classes/{made['id']}/live", teacher, activity="workout")
    live = f"live/{quiz['id']}"
    post(f"{live}/advance", teacher, step=0)

    def reply(number):
        return post(f"{live}/answers", pupils[number], position=1, answer="1")

    at_once(lambda number: reply(number % 5), 10)
    node.kill()
    node.start().wait()
    assert reply(5)["answered"] == 6
    shown = post(f"{live}/advance", teacher, step=1)["question"]
    assert shown["choices"][0]["count"] == 6
