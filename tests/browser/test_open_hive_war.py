import re

from playwright.sync_api import expect

from rules_core import files

PLAY = "necromunda/open-hive-war/play/"
SECRETS = ("Settle a Score", "Kidnap Job", "Brother Ash")


def assert_no_secrets(text, secrets=SECRETS):
    assert [secret for secret in secrets if secret in text] == []


def shared_link(widget, kind):
    code = widget.tap("Share").root.locator("[data-share]").input_value()
    assert_no_secrets(files.unpack(code), ("loot", *SECRETS))
    return f"{PLAY}#{kind}={code}"


def generate(phone):
    generator = phone.visit(PLAY).widget("generator")
    generator.fill("deployment", 6).fill("objective", 9).tap("Generate")
    generator.tap("Lock Deployment").tap("Lock Objective").tap("Re-roll unlocked")
    generator.unfold("Change the table").fill("peril", 4).tap("Use these")
    for gang, loot in ((1, 6), (2, 10)):
        generator.tap(f"Show Gang {gang}'s Loot").choose("loot", loot).tap("Keep it secret")
    generator.expect_text("Dome Rush with King of the Hive")
    return generator


def set_up(phone):
    setup = phone.widget("setup").expect_text("Name the gangs")
    setup.fill("name-0", "Rats").fill("name-1", "Saints").tap("Next")
    setup.fill("roll-0", 6).fill("roll-1", 2).tap("Use these dice")
    setup.choose("role", "attack").tap("Next").tap("Next").tap("Next").tap("Roll for me").tap(
        "Next"
    )
    setup.fill("crew-0", 8).tap("Next").fill("crew-1", 7).tap("Next").tap("Next").tap("Next")
    setup.expect_text("Saints will deploy 3 at the start").tap("Next").tap("Next")
    setup.tap("Start the battle")


def test_a_generated_battle_is_set_up_and_played_to_the_end_without_giving_away_its_loot(new_phone):
    phone = new_phone()
    generator = generate(phone)
    briefing_link = shared_link(generator, "briefing")
    generator.tap("Set it up")
    set_up(phone)

    tally = phone.widget("tally").expect_scores(0, 0)
    secret = tally.tap("Show Rats' Loot").root.locator(".ts-secret")
    expect(secret).to_contain_text(re.compile(r"^Rats' Loot\s*Settle a Score"))
    tally.fill("target", "Brother Ash").tap("Keep it secret")
    tally.tap("The Alarm goes up").tap("End round 1")
    tally.fill("roll-0", 3).fill("roll-1", 3)
    tally.choose("met_by", 0).tap("End round 2").expect_scores(1, 0)
    assert_no_secrets(phone.page.content())
    battle_link = shared_link(tally, "battle")

    # Reloading with a secret on show must not bring it back.
    tally.tap("Show Rats' Loot").expect_text("Brother Ash")
    phone.page.reload()
    assert_no_secrets(phone.page.content())
    tally = phone.widget("tally").expect_scores(1, 0)
    tally.tap("Show Rats' Loot").tap("We met our Loot")
    tally.expect_text("Rats scored their Loot, Settle a Score (Brother Ash)")
    for number, holder in ((3, 1), (4, 0), (5, 0)):
        tally.choose("met_by", holder).tap(f"End round {number}")
    tally.expect_scores(3, 1).expect_text("Rats won King of the Hive in round 5")
    tally.fill("credits-taking-part-0", 4).fill("credits-winning-0", 2)
    tally.fill("reputation-winning", 3)
    tally.tap("Use these dice").tap("Award XP")
    report = tally.root.locator("pre")
    for earned in ("60 credits", "4 Reputation", "7 XP"):
        expect(report).to_contain_text(earned)
    assert_no_secrets(phone.page.content(), ["Kidnap Job"])

    other = new_phone()
    other.visit(battle_link)
    tally = other.widget("tally").expect_scores(1, 0)
    tally.tap("Show Saints' Loot").expect_text("not on this device")
    tally.choose("loot", 10).tap("Keep it secret").tap("Show Saints' Loot").tap("We met our Loot")
    tally.expect_text("Saints scored their Loot, Kidnap Job")
    other.visit(briefing_link)
    other.widget("generator").expect_text("Dome Rush with King of the Hive")
