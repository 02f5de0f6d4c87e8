"""Answers the trainer's questions as one who knows the stack."""

from playwright.sync_api import expect

# It finds the question on show among those that the device keeps.
RIGHT_KEYS = """async () => {
  const site = document.querySelector("script[src$='/site.js']").src;
  const { keptStacks } = await import(new URL("offline/shelf.js", site));
  const { cardName } = await import(new URL("cards.js", site));
  const text = document.querySelector("#question h2").textContent;
  const shown = [...document.querySelectorAll("#question svg, #choices svg")]
    .map((card) => card.ariaLabel).join();
  const cardsOf = ({ shown, choices }) =>
    [...shown, ...choices.filter((it) => !it.label).map((it) => it.response)]
      .filter(isNaN).map(cardName).join();
  const { answer, choices } = (await keptStacks())
    .filter(({ kit }) => location.pathname.includes(kit.id))
    .flatMap(({ kit }) => kit.questions)
    .find((one) => one.text === text && cardsOf(one) === shown);
  const choice = choices.findIndex(({ response }) => response === answer);
  return choice < 0 ? answer.padStart(2, "0") : String(choice + 1);
}"""


def right_keys(page):
    expect(page.locator("#question h2")).to_be_visible()
    return page.evaluate(RIGHT_KEYS)


def answer_rightly(page, times):
    for _ in range(times):
        page.keyboard.type(right_keys(page))


def press(page, name):
    page.get_by_role("button", name=name).first.click()
