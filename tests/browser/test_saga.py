from playwright.sync_api import expect


def tap_table(widget, along, out):
    """On a 48 by 36 inch table, from its bottom left corner."""
    table = widget.root.locator("[data-pick-x]")
    box = table.bounding_box()
    table.click(position={"x": box["width"] * along / 48, "y": box["height"] * (1 - out / 36)})
    return widget.ready()


def test_two_warbands_go_from_an_empty_table_to_a_result_with_a_reload(phone):
    setup = phone.visit("saga/desacralization/play/").widget("setup")
    setup.fill("name-0", "Ulf").fill("name-1", "Áed").tap("Next").tap("Next")
    setup.fill("roll-0", 2).fill("roll-1", 5).tap("Use these dice")
    for name, piece in (("Ulf", "large-hill"), ("Áed", "none"), ("Ulf", "small-wood")):
        setup.expect_text(f"{name} picks terrain").choose("terrain", piece).tap("Next")
    setup.tap("Next").tap("Next").expect_text("Ulf places marker 1")
    tap_table(setup, 4, 8).expect_text("It is 4″ from a short edge")
    tap_table(setup, 10, 8).expect_text("Marker 1 is legal there")
    expect(setup.root.locator('[name="out-1"]')).to_have_value("8")
    for _ in range(6):
        setup.tap("Next")
    setup.fill("units-0", 7).fill("units-1", 6).tap("Next")
    for step in ("Áed deploys 4 units", "Ulf deploys 6 units", "Áed deploys 3 units"):
        setup.expect_text(step).tap("Next")
    setup.tap("Start the battle")

    tally = phone.widget("tally").expect_scores("–", "–").tap("Play without it")
    tally.tap("End Áed's turn").tap("End Ulf's turn")
    tally.tap("Failed on marker 2").tap("Destroyed marker 2")
    expect(tally.root.get_by_role("button", name="Failed on marker 2")).to_be_disabled()
    tally.tap("Killed a Hero", within="Ulf").tap("Killed a Warrior", within="Ulf")

    phone.page.reload()
    tally = phone.widget("tally").expect_text("Massacre 5")
    for name in ("Áed", "Ulf") * 4:
        tally.tap(f"End {name}'s turn")
    tally.fill("roll", 3).tap("Record the roll")
    tally.fill("points-1", 20).tap("Use these totals").expect_text("no winner can be named yet")
    # Made up for this test. The scenario's real caps are unknown.
    tally.unfold("Fill in: Caps").fill("3-left", 7).fill("2-left", 13).tap("Use these numbers")
    tally.expect_scores(5, 14).expect_text("Áed wins by 14 VP to 5.")


def test_the_calculators_answer_beside_their_rules(phone):
    checker = phone.visit("saga/desacralization/").widget("marker-check")
    tap_table(checker, 26, 18).expect_text("from your marker 2, and must be more than M + S")
    checker.fill("along-3", 40).expect_text("Marker 3 is legal there")
    phone.widget("odds").fill("dice", 1).expect_text("exactly 4/27")
