"""The sorting player's frame rate with 52 cards, and a frame's CPU time.

python -m benchmarks.sort_player http://localhost:4000
"""

import shutil
import sys
from random import Random
from urllib.parse import urlencode

from playwright.sync_api import Browser, Page, sync_playwright

from cardsite.cards import FULL_DECK, format_cards

CARDS = format_cards(Random(1).sample(FULL_DECK, len(FULL_DECK)))
# The page, its algorithms and the place of the speed's slider.
PLAYS = [
    ("", ["insertion"], 5),
    ("", ["insertion"], 7),
    ("", ["insertion"], 9),
    ("", ["merge"], 9),
    ("race/", ["insertion", "merge"], 8),
]
SECONDS = 3
COUNT_FRAMES = """async (seconds) => {
  const end = performance.now() + 1000 * seconds;
  let frames = 0;
  while (await new Promise(requestAnimationFrame) < end) frames++;
  return frames;
}"""


def cpu_seconds(browser: Browser) -> float:
    """Of all the browser's processes, the one that composites included."""
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(process["cpuTime"] for process in processes))


def play(page: Page, path: str, names: list[str], speed: int) -> str:
    query = urlencode({"cards": CARDS, "algorithm": names}, doseq=True)
    page.goto(f"/sort/{path}?{query}")
    page.get_by_label("Speed").fill(str(speed))
    pace = page.locator("[data-pace]").inner_text()
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_timeout(700)  # For the scroll that shows the player.
    return f"{' and '.join(names)}, {pace}"


def measure(browser: Browser, page: Page) -> str:
    before = cpu_seconds(browser)
    frames = page.evaluate(COUNT_FRAMES, SECONDS)
    cost = 1000 * (cpu_seconds(browser) - before) / frames
    return f"{frames / SECONDS:.0f} frames a second, {cost:.1f} ms each"


def main(site: str) -> None:
    with sync_playwright() as playwright:
        path = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path)
        page = browser.new_page(base_url=site)
        for one in PLAYS:
            print(f"{play(page, *one)}: {measure(browser, page)}")


if __name__ == "__main__":
    main(sys.argv[1])
