from playwright.sync_api import expect

SHEET = (
    "Name;Mass (kg);Found\nOwl;1,500;1758\nElk;600;1750 to 1760\nEel;3;1766"
)


def test_a_guest_turns_a_sheet_into_a_pack_and_shares_it(
    page, open_page, audit
):
    page.goto("/trumps/packs/")
    audit(page)
    page.get_by_role("link", name="Use a spreadsheet").click()
    audit(page)
    file = {
        "name": "zoo.csv",
        "mimeType": "text/csv",
        "buffer": SHEET.encode(),
    }
    page.get_by_label("A spreadsheet").set_input_files(file)
    page.get_by_role("button", name="Preview the cards").click()

    outcome = page.locator("#outcome")
    expect(outcome).to_contain_text("B2 “1,500” is 1500 if")
    audit(page)
    page.get_by_label("Each column is a card").check()
    expect(outcome).to_contain_text("2 cards, 3 stats")
    page.get_by_label("Each column is a card").uncheck()
    expect(outcome).to_contain_text("3 cards, 2 stats")
    page.get_by_label("Decimal mark").select_option(",")
    expect(outcome).to_contain_text("1,5 kg")
    page.get_by_label("Elk, Found").fill("1755")
    page.keyboard.press("Tab")
    expect(page.get_by_text("Corrected.")).to_be_visible()
    page.get_by_role("group", name="Found").get_by_label("Lower").check()
    page.get_by_role("button", name="Save the pack").click()

    page.get_by_role("button", name="Share by link").click()
    link = page.get_by_label("Anyone with this link").input_value()
    audit(page)
    friend = open_page()
    friend.goto(link)
    elk = friend.get_by_role("group", name="Elk")
    expect(elk).to_contain_text("Found ▼ lower wins 1755")

    page.get_by_role("link", name="Edit Owl").click()
    audit(page)
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Edit pack").click()
    audit(page)
    page.get_by_text("Delete this pack").click()
    page.get_by_role("button", name="Delete for good").click()
    expect(page.get_by_text("The pack is deleted.")).to_be_visible()
