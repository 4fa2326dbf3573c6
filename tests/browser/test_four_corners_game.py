import json

from playwright.sync_api import expect

from tableside.cli import main

PLAY = "necromunda/four-corners/play/"


def test_a_whole_game_with_a_reload_in_the_middle(phone, tmp_path, capsys):
    tally = phone.visit(PLAY).widget("tally")
    tally.fill("name-0", 'Zoë\'s <b>"Rats"</b> 🐀').fill("rating-0", 1000).fill("rating-1", 1100)
    tally.tap("Start the battle").tap("Nobody")
    tally.tap("Wounded Blue's relic").tap("Wounded Blue's relic").expect_scores(2, 0)
    tally.tap("Undo").expect_scores(1, 0).tap("Redo").tap("Wounded Blue's relic")
    tally.fill("fighter", "Boss").tap("Save").expect_text("Boss: 1 XP")
    expect(tally.root.get_by_role("button", name="Wounded Blue's relic")).to_be_disabled()
    tally.unfold("reinforcements").fill("roll-0", 3).tap("Roll for me")
    tally.expect_text("rolled 3 for reinforcements: up to 2 reserves").tap("End round 1")
    expect(tally.root.get_by_text("As round 2 starts")).to_be_in_viewport()

    phone.page.reload()
    tally = phone.widget("tally").expect_scores(3, 0).tap("End round 2").tap("End round 3")
    tally.unfold("Yes: say who").choose("in_corner", "0-1").tap("Note it")
    tally.choose("corners", "0-1").tap("End round 4").tap("Boss").expect_scores(4, 0)
    expect(tally.root.locator('[data-event="truce"]')).to_contain_text("No Truce until round 6")
    expect(tally.root.locator("[data-vp]").first).to_be_in_viewport()
    tally.choose("bottled_out", 1).tap("End round 5").expect_scores(5, 0)
    tally.expect_text('Zoë\'s <b>"Rats"</b> 🐀 wins with 5 VP.').expect_text("4 Reputation")
    tally.unfold("Every point and its rule")
    tally.unfold("Last gang on the table").expect_text("every other gang Wiped Out")

    phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tally.unfold("Copy or print").tap("Copy as text")
    with phone.page.expect_download() as download:
        tally.tap("Save as a file")
    saved = tmp_path / "battle.json"
    download.value.save_as(saved)
    assert main(["score", str(saved)]) == 0
    assert capsys.readouterr().out.strip() == phone.page.evaluate("navigator.clipboard.readText()")
    assert json.loads(saved.read_bytes())["rulings"]["corner-award"] == "once-in-total"
