"""Ways to use the poker tools' picker and boxes."""

from playwright.sync_api import expect


def tap(page, cards):
    for card in cards.split():
        page.locator(f"card-picker [data-rank='{card[:-1]}']").click()
        page.locator(f"card-picker [data-suit='{card[-1]}']").click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_boxes(page, **texts):
    for name, text in texts.items():
        expect(page.locator(f"#id_{name}")).to_have_value(text)


def shown(page, text):
    return page.locator("#main").get_by_text(text).locator("visible=true")
