from playwright.sync_api import expect

RULES = "necromunda/four-corners/"


def expect_refusal(widget, name, message):
    field = widget.root.locator(f'.ts-field:has([name="{name}"])')
    expect(field.get_by_role("alert")).to_contain_text(message)


def test_a_group_sizes_its_table_and_draws_corners_beside_the_rules(phone):
    sizes = phone.visit(RULES).widget("zone-size")
    answer = sizes.root.locator(".ts-facts")
    sizes.fill("gangs", 3)
    expect(answer).to_contain_text("9″ square")
    expect_refusal(sizes.fill("gangs", 5), "gangs", "from 2 to 4, not 5")
    expect(answer).to_contain_text("9″ square")
    expect_refusal(sizes.fill("gangs", 3).fill("width", -36), "width", "from 12″ to 144″")
    expect(answer).to_contain_text("9″ square")
    sizes.fill("width", 72).fill("depth", 48).tap("Centimetres")
    expect(answer).to_contain_text("30.5 cm square")
    expect(sizes.root.get_by_role("img")).to_contain_text("182.9 cm")

    draw = phone.widget("corner-draw")
    draw.fill("names", "V\nW\nX\nY\nZ").fill("first", 2).fill("second", 5).tap("Use these dice")
    expect_refusal(draw, "names", "2, 3 or 4 gangs, not 5")
    draw.fill("names", "<b>W</b>\nX\nY\nZ")
    expect(draw.root.get_by_role("img")).to_have_count(0)
    draw.fill("second", 5).tap("Use these dice").expect_text("<b>W</b> has Corner 3")
    phone.page.reload()
    draw = phone.widget("corner-draw").choose("choice", 2).fill("roll", 3).tap("Use this die")
    draw.expect_text("Y has Corner 4 (bottom left) and Z has Corner 2 (top right)")

    relic = phone.widget("odds").fill("strength", 5).fill("damage", 3).fill("hits", 1)
    relic.choose("underdog", "yes").expect_text("41.7% to destroy the relic")


def test_the_set_up_flows_into_the_tally_with_nothing_typed_twice(phone):
    setup = phone.visit(f"{RULES}play/").widget("setup").tap("Next")
    setup.fill("name-0", "Iron Kin").fill("name-1", "Sump Rats").tap("Next")
    expect_refusal(setup.fill("width", -24).tap("Next"), "width", "from 12″ to 144″")
    setup.fill("width", 30).expect_text("7.5″ square").tap("Next")
    setup.fill("roll-0", 3).fill("roll-1", 3).tap("Use these dice").expect_text("Break the tie")
    setup.fill("roll-0", 1).fill("roll-1", 6).tap("Use these dice")
    setup.expect_text("Sump Rats, then Iron Kin").tap("Next").tap("Next").tap("Next")
    phone.page.reload()
    setup = phone.widget("setup").tap("Roll for me").expect_text("diagonally opposite").tap("Next")
    setup.fill("deck", 15).expect_text("up to 7 of the 15").tap("Next")
    setup.fill("rank-and-file", 5).expect_text("at most 2 can start").tap("Next")
    setup.fill("rating-0", 1100).fill("rating-1", 1000).tap("Next")
    setup.expect_text("Sump Rats will be the Underdog").tap("Next").tap("Next").tap(
        "Start the battle"
    )

    tally = (
        phone.widget("tally").expect_scores(0, 0).expect_text("Iron Kin").expect_text("Underdog")
    )
    tally.root.locator('[data-event="relic-wounded"]').first.click()
    tally.expect_scores(1, 0)
