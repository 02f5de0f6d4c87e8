"""Ten classes of thirty play live at once, from one address.

python -m benchmarks.live

A real server with its default limits gets the requests that the pages'
scripts make. Pupils join by the code. Every teacher presses at the same
moment, which is the worst case, and each pupil answers within five seconds.
Then each kind of request is repeated alone, for the server's CPU time.
"""

import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from threading import Barrier
from urllib.parse import urlencode
from uuid import uuid4

from tests.live.nodes import Node

CLASSES, PUPILS, QUESTIONS = 10, 30, 4
PULSE, HEAD_COUNT, THINKING = 0.8, 1, 5  # Seconds, the first two as on pages.
ASKING, REVEALED, LONGEST_RUN = 8, 4, 300
PART = {"HX-Request": "true"}
QUIZZES = [
    {"activity": "predict", "algorithms": "merge", "size": 8, "questions": 9},
    {"activity": "workout", "workout": "winner:holdem:"},
]

statuses: list[int] = []
seconds: dict[str, list[float]] = defaultdict(list)
pressed: dict[str, float] = {}  # When a teacher asked for each stamp.


def find(pattern: str, page: str) -> str:
    return re.findall(pattern, page)[0]


class Browser:
    """One kept connection and its cookies, at little cost to the machine."""

    def __init__(self, port: int) -> None:
        self.line = HTTPConnection("127.0.0.1", port, timeout=60)
        self.cookies: dict[str, str] = {}

    def send(self, path: str, form: object = None, **headers: str) -> str:
        body = None if form is None else urlencode(form)
        self.line.request(
            "GET" if body is None else "POST", path, body, headers
        )
        self.answer = self.line.getresponse()
        statuses.append(self.answer.status)
        for cookie in self.answer.headers.get_all("Set-Cookie", []):
            self.cookies.update([cookie.partition(";")[0].split("=", 1)])
        return self.answer.read().decode()

    def visit(self, path: str, form: object = None, **headers: str) -> str:
        headers |= {
            "Cookie": "; ".join(map("=".join, self.cookies.items())),
            "X-CSRFToken": self.cookies.get("csrftoken", ""),
            "Content-Type": "application/x-www-form-urlencoded",
        }
        page = self.send(path, form, **headers)
        if onward := self.answer.headers["Location"]:
            self.url = onward
            return self.visit(onward, **headers)
        return page

    def pulse(self) -> str:
        return self.send(self.pulse_url)

    def open(self, url: str) -> None:
        self.url, self.page = url, self.visit(url)
        self.pulse_url = find('data-pulse="(.*?)"', self.page)

    @property
    def stamp(self) -> str:
        return find('data-stamp="(.*?)"', self.page)


class Teacher(Browser):
    def prepare(self, number: int) -> None:
        self.visit("/account/sign-up/")
        account = {"username": f"rivera{number}", "password": uuid4().hex}
        self.visit("/account/sign-up/", account)
        self.visit("/classes/", {"name": f"Class {number}"})
        self.live = self.url.replace("pupils/", "live/")
        self.visit(self.live, QUIZZES[number % len(QUIZZES)])
        self.open(self.url)
        self.code = find('class="class-code">(.*?)<', self.page)

    def play(self, together: Barrier) -> None:
        for step in range(2 * QUESTIONS):
            together.wait(LONGEST_RUN)
            stamp = f"{self.stamp.partition('-')[0]}-{step + 1}"
            pressed[stamp] = time.monotonic()
            self.page = self.visit(f"{self.url}advance/", {"step": step})
            self.watch(REVEALED if step % 2 else ASKING)
        self.visit(f"{self.url}finish/", {})

    def watch(self, beats: int) -> None:
        for _ in range(beats):
            time.sleep(HEAD_COUNT)
            self.pulse()
            if shown := re.findall('Page-Stamp": "(.*?)"', self.page):
                headers = PART | {"Page-Stamp": shown[0]}
                self.page = self.visit(self.url, **headers) or self.page


class Phone(Browser):
    def prepare(self, teacher: Teacher, number: int) -> None:
        self.visit("/join/")
        self.visit("/join/", {"code": teacher.code, "name": f"Pupil {number}"})
        self.quiz, self.rng = teacher.url, Random(f"{teacher.code}{number}")
        self.open(f"{teacher.live}play/")
        self.visit(f"{self.quiz}join/", {}, **PART)

    def play(self) -> None:
        end, self.due = time.monotonic() + LONGEST_RUN, None
        time.sleep(self.rng.uniform(0, PULSE))
        while time.monotonic() < end and "finished" not in self.stamp:
            if (stamp := self.pulse()) != self.stamp:
                self.catch_up(stamp)
            self.pause(time.monotonic() + PULSE)

    def catch_up(self, stamp: str) -> None:
        self.redraw()
        is_question = 'name="choice"' in self.page
        now = time.monotonic()
        self.due = now + self.rng.uniform(1, THINKING) if is_question else None
        if stamp in pressed:
            kind = "A question" if is_question else "A reveal"
            seconds[f"{kind} reaches a phone"].append(now - pressed[stamp])

    def pause(self, until: float) -> None:
        if self.due and self.due < until:
            time.sleep(max(0, self.due - time.monotonic()))
            self.due, began = None, time.monotonic()
            self.reply()
            seconds["An answer"].append(time.monotonic() - began)
        time.sleep(max(0, until - time.monotonic()))

    def redraw(self) -> None:
        next_url = f"{self.pulse_url}?shown={self.stamp}"
        question = "is-asking" not in self.page and self.send(next_url)
        self.page = question or self.visit(self.url, **PART)

    def reply(self) -> None:
        position = find(r'name="position" value="(\d+)"', self.page)
        form = {"position": position, "choice": self.rng.choice("12")}
        headers = PART | {"Idempotency-Key": uuid4().hex}
        self.visit(f"{self.quiz}answer/", form, **headers)


def cpu_of(node: Node) -> float:
    return sum(sum(one.cpu_times()[:2]) for one in node.processes())


def each(browsers: list, work: Callable, at_once: int) -> None:
    for browser in browsers:  # The server closes a line that has been idle.
        browser.line.close()
    with ThreadPoolExecutor(at_once) as pool:
        list(pool.map(work, browsers))


def gather(node: Node) -> tuple[list[Teacher], list[Phone]]:
    teachers = [Teacher(node.port) for _ in range(CLASSES)]
    for number, teacher in enumerate(teachers):
        teacher.prepare(number)
    phones = [Phone(node.port) for _ in range(CLASSES * PUPILS)]

    def join(phone: Phone) -> None:
        number = phones.index(phone)
        phone.prepare(teachers[number // PUPILS], number)

    each(phones, join, PUPILS)
    return teachers, phones


def lesson(node: Node, teachers: list[Teacher], phones: list[Phone]) -> None:
    together, everyone = Barrier(CLASSES), [*phones, *teachers]
    began, cpu = time.monotonic(), cpu_of(node)
    each(
        everyone,
        lambda one: one.play(together) if one in teachers else one.play(),
        len(everyone),
    )
    cores = (cpu_of(node) - cpu) / (time.monotonic() - began)
    print("| Wait | Count | Median | p95 | Longest |")
    for name, waits in sorted(seconds.items()):
        cuts = quantiles(waits, n=100)
        cells = [
            f"{1000 * s:,.0f} ms" for s in (cuts[49], cuts[94], max(waits))
        ]
        print(f"| {name} | {len(waits):,} | {' | '.join(cells)} |")
    print(f"The server used {cores:.2f} cores.")


def costs(node: Node, teachers: list[Teacher], phones: list[Phone]) -> None:
    def step(number: int) -> None:
        form = {"step": number}
        each(teachers, lambda t: t.visit(f"{t.url}advance/", form), 1)

    def measure(name: str, work: Callable, times: int = 1) -> None:
        cpu = cpu_of(node)
        each(phones, lambda phone: [work(phone) for _ in range(times)], 8)
        spent = (cpu_of(node) - cpu) / len(phones) / times
        print(f"| {name} | {1000 * spent:.1f} ms |")

    each(teachers, lambda t: t.visit(t.live, QUIZZES[0]), 1)
    for number, phone in enumerate(phones):
        phone.quiz = teachers[number // PUPILS].url
    each(phones, lambda phone: phone.visit(f"{phone.quiz}join/", {}), 8)
    each(phones, Phone.redraw, 8)
    print("| Request | The server's CPU |")
    measure("A pulse", Phone.pulse, 5)
    step(0)
    measure("A question", Phone.redraw)
    measure("An answer", Phone.reply)
    step(1)
    measure("A reveal", Phone.redraw)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        server = Node(Path(folder), workers=2).start()
        try:
            people = gather(server.wait())
            lesson(server, *people)
            costs(server, *people)
        finally:
            server.kill()
    refused = Counter(status for status in statuses if status >= 400)
    print(f"{refused.total()} of {len(statuses):,} refused: {dict(refused)}")
