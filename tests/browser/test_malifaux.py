from playwright.sync_api import expect


def test_four_crews_go_from_the_draw_to_a_result_with_a_reload(phone):
    setup = phone.visit("malifaux/four-corners/play/").widget("setup")
    setup.choose("players", 4).tap("Next")
    for position, name in enumerate(("Pia", "Quin", "Rémi", "<b>Sol</b>")):
        setup.fill(f"name-{position}", name)
    setup.tap("Next").tap("Next").expect_text("Hire crews of 15 Soulstones").tap("Next")
    for player, quarter, scheme in ((2, 2, 6), (0, 0, 3), (3, 1, 1), (None, 3, 4)):
        if player is not None:
            setup.choose("player", player).tap("Next")
        setup.choose("quarter", quarter).tap("Next").choose("scheme", scheme).tap("Next")
    for name in ("<b>Sol</b>", "Pia", "Quin", "Rémi"):
        setup.expect_text(f"{name} deploys").tap("Next")
    setup.tap("Start the battle")

    tally = phone.widget("tally").expect_scores(0, 0, 0, 0)
    tally.tap("Scored. Next: Take Prisoner").expect_scores(0, 0, 0, 1)
    tally.expect_text("Pia, Quin, <b>Sol</b>, Rémi")
    tally.tap("Quin", within="Who did it?").tap("Leader killed. Next: Dig Their Graves")
    tally.choose("quarters-0", 1).choose("quarters-1", 2).tap("End turn 1")
    tally.expect_scores(1, 3, 0, 1)

    phone.page.reload()
    tally = phone.widget("tally").expect_scores(1, 3, 0, 1).expect_text("Turn 2 of 4")
    tally.tap("Pia", within="Who did it?").tap("Scored. Next: Assassinate")
    tally.tap("Rémi", within="Who did it?").tap("Scored. Next: Breakthrough")
    expect(tally.root.locator('[data-event="scheme-scored"]').first).to_be_disabled()
    tally.tap("End turn 2").expect_scores(2, 4, 1, 1)
    tally.choose("quarters-0", 3).tap("End turn 3").tap("End turn 4 and the game")
    tally.expect_scores(4, 4, 1, 1).expect_text("Pia and Quin draw on 4 VP.")
