from playwright.sync_api import expect

RELIC = 'a[data-term="gang-relic"]'


def test_a_tap_opens_this_scenarios_definition_and_leads_to_the_full_rule(phone):
    page = phone.visit("necromunda/four-corners/").page
    popup = page.get_by_role("dialog", name="Gang Relic")
    page.locator(RELIC).first.tap()
    expect(popup).to_contain_text("The Four Corners")
    expect(popup).to_be_in_viewport(ratio=1)
    assert "#" not in page.url
    page.locator("h1").tap()
    expect(popup).to_be_hidden()

    phone.visit("necromunda/tourney/")
    page.locator(RELIC).first.tap()
    expect(popup).to_contain_text("Secure Zone")
    popup.get_by_role("link", name="Full rule").tap()
    expect(page).to_have_url(f"{phone.site}necromunda/tourney/#gang-relic")
    expect(page.locator("#gang-relic")).to_be_in_viewport()
    expect(popup).to_be_hidden()


def test_a_term_opens_by_hover_and_by_keyboard_and_escape_closes_it(new_phone):
    page = new_phone(has_touch=False).visit("necromunda/tourney/").page
    term, popup = page.locator(RELIC).first, page.get_by_role("dialog", name="Gang Relic")
    term.hover()
    popup.get_by_role("link", name="Glossary").hover()
    expect(popup).to_be_visible()
    page.mouse.move(0, 0)
    expect(popup).to_be_hidden()

    term.focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(popup.get_by_role("link", name="Full rule")).to_be_focused()
    page.keyboard.press("Escape")
    expect(popup).to_be_hidden()
    expect(term).to_be_focused()

    for key in ("Enter", "Tab", "Tab", "Tab", "Shift+Tab"):
        page.keyboard.press(key)
    expect(term).to_be_focused()


def test_without_javascript_a_term_is_a_link_to_its_rule(new_phone):
    phone = new_phone(java_script_enabled=False).visit("necromunda/tourney/")
    phone.page.locator(RELIC).first.click()
    expect(phone.page).to_have_url(f"{phone.site}necromunda/tourney/#gang-relic")
