from playwright.sync_api import expect


def test_a_tourney_game_goes_from_set_up_to_the_final_count_across_a_reload(phone):
    setup = phone.visit("necromunda/tourney/play/").widget("setup")
    setup.fill("name-0", "Iron Kin").fill("name-1", "Zoë's <b>").tap("Next")
    setup.fill("commanders", 3).fill("warriors", 7).fill("crew_rating", 1200)
    setup.fill("captured", 1).tap("Next")
    setup.fill("commanders", 2).fill("warriors", 7).fill("crew_rating", 1200).tap("Next")
    setup.expect_text("Zoë's <b> chooses Priority").choose("first", 0).tap("Next")
    setup.expect_text("Put Iron Kin's 1 Captured fighter in zone D.").tap("Next").tap("Next")
    for step in ("Choose Tactics cards", "Make three decks", "Security Details", "Flag Details"):
        setup.expect_text(step).tap("Next")
    setup.expect_text("Iron Kin will activate first.").tap("Start the battle")

    tally = phone.widget("tally").expect_scores(0, 0).tap("Play without it")
    tally.tap("Downloaded data", within="Zoë's <b>").expect_scores(0, 1)
    tally.fill("fighter", "Ash").tap("Save").tap("Switch Bad Air on").tap("End round 1")
    expect(tally.root.get_by_role("button", name="Nobody")).to_be_in_viewport()
    tally.tap("Nobody").tap("Took out a Ganger", within="Iron Kin")
    tally.tap("Destroyed their relic", within="Zoë's <b>")
    tally.expect_scores(0, 2).tap("Grabbed their flag", within="Iron Kin")
    tally.tap("End round 2").tap("Only Iron Kin, with the flag")

    phone.page.reload()
    tally = phone.widget("tally").expect_scores(0, 2).expect_text("Round 3 · Bad Air")
    tally.choose("carried", 0).choose("bottled_out", 1).tap("End round 3").expect_scores(1, 2)
    tally.unfold("Say who").choose("in_secure_zone", 0).tap("Note it")
    tally.tap("Posted their flag").choose("held", 0).tap("End the extra round").expect_scores(3, 2)
    tally.fill("secure_zones-1-0", 1).fill("flag_zones-0-0", 2).tap("Finish the battle")
    # Three deeds, two zones and two flags, against two deeds and a captive.
    tally.expect_scores(7, 3).expect_text("Iron Kin wins 7–3, on objectives only.")
    tally.expect_text("Ash: 1 XP")
