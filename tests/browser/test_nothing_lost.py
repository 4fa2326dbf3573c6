"""Every way that a game could be lost."""

import gzip
import json

from playwright.sync_api import expect

from benchmarks.browsers import store
from benchmarks.host import hosting
from benchmarks.taps import long_battle
from rules_core.battle.house_events import Adjusted
from rules_core.files.battles import read_battle
from tests.browser.phone import HELD_ANSWERS, SCREEN, Widget

PLAY = "necromunda/four-corners/play/"
RUNTIME = "**/assets/runtime/**"
SNAPSHOT = """() => new Promise((resolve) => {
    indexedDB.open("tableside-snapshot").onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction("snapshots", "readwrite");
      const store = transaction.objectStore("snapshots");
      store.get("python").onsuccess = ({ target: { result: kept } }) => {
        CHANGE
        transaction.oncomplete = () => resolve(kept?.checksum);
      };
    };
})"""


def started(phone):
    return phone.visit(PLAY).widget("tally").tap("Start the battle").tap("Wounded Blue's relic")


def not_yet_ready(phone):
    return Widget(phone.page.locator('[data-widget="tally"]')).settled()


def test_a_battle_shows_before_python_starts_and_taps_made_meanwhile_count(phone):
    started(phone)
    phone.page.context.route(RUNTIME, lambda route: None)
    phone.page.reload()
    tally = not_yet_ready(phone).expect_scores(1, 0)
    tally.root.get_by_role("button", name="Wounded Red's relic").click()
    tally.expect_text("Your tap is kept")
    phone.page.reload()
    tally.settled().root.get_by_role("button", name="Wounded Red's relic").click()
    expect(tally.root).to_have_attribute("data-state", "loading")
    phone.page.context.unroute(RUNTIME)
    tally.ready().expect_scores(1, 2)


def test_a_waiting_tap_counts_once_after_a_look_at_the_rules(phone):
    started(phone)
    phone.page.context.route(RUNTIME, lambda route: None)
    phone.page.reload()
    tally = not_yet_ready(phone)
    tally.root.get_by_role("button", name="Wounded Red's relic").click()
    tally.settled().root.page.locator(".ts-page-tabs").get_by_role("link", name="Rules").click()
    phone.page.locator('[data-widget="zone-size"]').wait_for()
    phone.page.go_back()
    tally.expect_text("Your tap is kept")
    phone.page.context.unroute(RUNTIME)
    tally.ready().expect_scores(1, 1).expect_text("Log (2)")


def test_a_tap_made_before_the_pages_script_arrives_is_kept(phone):
    script = "**/assets/tableside.js*"
    phone.page.context.route(script, lambda route: None)
    phone.page.goto(phone.site + PLAY, wait_until="commit")
    tally = not_yet_ready(phone)
    tally.root.locator('[name="name-1"]').fill("Early Birds")
    tally.root.locator("[data-start]").click()
    phone.page.context.unroute(script)
    tally.expect_scores(0, 0).expect_text("Early Birds")


def test_a_later_visit_starts_from_a_snapshot_with_fresh_dice_or_without_a_bad_one(phone):
    def snapshot(change=""):
        return phone.page.evaluate(SNAPSHOT.replace("CHANGE", change))

    def rolled():
        phone.page.evaluate("localStorage.clear()")
        phone.page.reload()
        return phone.widget("generator").tap("Generate").root.inner_text()

    phone.visit("necromunda/open-hive-war/play/").widget("generator")
    while not (original := snapshot()):
        phone.page.wait_for_timeout(200)
    assert len({rolled() for _ in range(4)}) > 1
    assert snapshot() == original
    snapshot("kept.words.fill(7, 1e5, 1e6); store.put(kept, 'python');")
    phone.page.reload()
    phone.widget("tally").tap("Start the battle").expect_text("Round 1")
    # As an earlier release left it.
    snapshot("store.put({version: 'old', size: 8, bytes: new Uint8Array(8)}, 'python');")
    phone.page.reload()
    phone.widget("tally").tap("End round 1").expect_text("Round 2")


def test_a_failed_start_offers_a_retry_and_keeps_what_was_typed(phone):
    broken = "**/pyodide.asm.wasm*"
    phone.page.context.route(broken, lambda route: route.fulfill(body="Please sign in"))
    tally = not_yet_ready(phone.visit(PLAY))
    expect(tally.root).to_have_attribute("data-state", "failed")
    tally.root.locator('[name="name-0"]').fill("Iron Kin")
    tally.root.locator("[data-start]").dblclick()
    phone.page.context.unroute(broken)
    tally.tap("Try again").expect_text("Iron Kin").expect_text("Saved battles (1)")


def test_a_retry_replaces_a_short_worker_script_in_the_http_cache(new_phone, site_folder):
    script = "/assets/runtime/worker.js"
    with hosting(site_folder) as host:
        whole = host.files[script]
        host.files[script] = gzip.compress(gzip.decompress(whole)[:5000])
        tally = not_yet_ready(new_phone(host.address).visit(PLAY))
        expect(tally.root).to_have_attribute("data-state", "failed")
        host.files[script] = whole
        tally.tap("Try again").tap("Start the battle").expect_scores(0, 0)


def test_a_waiting_tap_outlasts_its_tab_and_counts_once(phone):
    started(phone)
    phone.page.context.route(RUNTIME, lambda route: None)
    phone.page.reload()
    tally = not_yet_ready(phone)
    tally.root.get_by_role("button", name="Wounded Red's relic").click()
    tally.expect_text("Your tap is kept.")
    later = [phone.new_tab(), phone.new_tab()]
    phone.page.close()
    for tab in later:
        not_yet_ready(tab.visit(PLAY)).expect_text("Your tap is kept.")
    later[0].page.context.unroute(RUNTIME)
    for tab in (*later, *later):
        tab.widget("tally").expect_scores(1, 1).expect_text("Log (2)")


def test_a_ruling_changed_while_python_starts_is_applied_on_the_next_page(phone):
    phone.page.context.route(RUNTIME, lambda route: None)
    sheet = Widget(phone.visit("rulings/").page.locator('[data-widget="rulings"]')).settled()
    sheet.root.locator("summary", has_text="XP for taking").click()
    sheet.root.locator('[name="leader"]:visible').first.fill("7")
    phone.visit(PLAY)
    not_yet_ready(phone).root.locator("[data-start]").click()
    phone.page.context.unroute(RUNTIME)
    phone.widget("tally").tap("Took out a Leader").expect_text("+7 Enemy taken out")


def test_a_page_whose_script_is_missing_says_so(phone):
    script = "**/assets/tableside.js*"
    phone.page.context.route(script, lambda route: route.fulfill(body=""))
    tally = not_yet_ready(phone.visit(PLAY)).expect_text("taps are not recorded")
    expect(tally.root).to_have_attribute("data-state", "failed")
    phone.page.context.unroute(script)
    tally.tap("Reload").tap("Start the battle").expect_scores(0, 0)


def test_a_browser_that_is_too_old_is_told_so(phone):
    phone.page.add_init_script("delete window.DecompressionStream")
    not_yet_ready(phone.visit(PLAY)).expect_text("This browser is too old")


def test_a_worker_that_dies_during_a_tap_is_noticed_and_the_tap_counts(phone):
    phone.page.add_init_script(HELD_ANSWERS)
    tally = started(phone)
    phone.page.evaluate("hold()")
    tally.root.get_by_role("button", name="Wounded Blue's relic").click()
    tally.expect_text("Still working… Your tap is kept.")
    phone.page.wait_for_function("workers.length === 2")
    phone.page.evaluate("release()")
    tally.ready().expect_scores(2, 0).expect_text("Log (2)")
    expect(tally.root.locator(".ts-status")).to_be_empty()


def test_a_dead_worker_restarts_and_a_live_one_outlasts_the_page(phone):
    phone.page.add_init_script(HELD_ANSWERS)
    tally = started(phone)
    phone.page.evaluate("workers[0].terminate()")
    tally.tap("Wounded Blue's relic").expect_scores(2, 0)
    phone.page.locator(".ts-page-tabs").get_by_role("link", name="Rules").click()
    phone.widget("zone-size")
    phone.page.go_back()
    phone.widget("tally").expect_scores(2, 0)
    assert phone.page.evaluate("workers.length") == 2


def test_a_tap_that_python_fails_on_changes_nothing_and_says_so(phone):
    phone.page.add_init_script("""
        window.Worker = class extends Worker {
          set onmessage(listener) {
            super.onmessage = async (event) => {
              if (!event.data.result || !window.verdict) return listener(event);
              listener({ data: await verdict.promise });
            };
          }
        };
    """)
    tally = started(phone)
    phone.page.evaluate("void (window.verdict = Promise.withResolvers())")
    tally.root.get_by_role("button", name="Wounded Blue's relic").click()
    phone.page.evaluate("verdict.resolve({ failure: 'Made to fail' })")
    tally.expect_text("nothing was changed").expect_scores(1, 0).expect_text("Log (1)")
    assert "Made to fail" in phone.problems.pop()
    phone.page.reload()
    phone.widget("tally").expect_scores(1, 0)


def test_a_long_save_is_stored_whole_whichever_part_of_it_changes(phone):
    def record():
        return phone.page.evaluate("localStorage['tableside:save:1']")

    def stored():
        return read_battle(json.loads(record())["text"])

    scenario = "necromunda/four-corners"
    notes = [Adjusted(0, 1, f'"{n}" \\ {"🎲" * (30 + n % 7)}') for n in range(900)]
    battle = long_battle(scenario, 10).extended(notes)
    store(phone.page, phone.site, "tally", scenario, battle.dumps())
    tally = phone.visit(PLAY).widget("tally").tap("Undo")
    assert "\\ud83c\\udfb2" in record(), "No die was cut in two between pieces."
    assert stored().events == battle.events[:-1]
    tally.tap("Change names").fill("name-0", "Iron Kid").tap("Save")
    assert stored().state.names[0] == "Iron Kid"
    tally.tap("Change names").fill("name-0", "A Longer Name").tap("Save")
    assert stored().events == battle.events[:-1]


def test_full_storage_warns_and_the_game_goes_on_and_exports(phone):
    tally = started(phone)
    phone.page.evaluate("""() => {
        Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    tally.tap("Wounded Blue's relic").tap("Wounded Red's relic").expect_scores(2, 1)
    warning = tally.root.locator(".ts-status")
    expect(warning).to_contain_text("Not saved")
    expect(warning).to_be_in_viewport()
    above, score = warning.bounding_box(), tally.root.locator("[data-vp]").first.bounding_box()
    assert above["y"] + above["height"] <= score["y"] < SCREEN["height"]
    with phone.page.expect_download() as download:
        warning.get_by_role("button").click()
    assert len(json.loads(download.value.path().read_bytes())["events"]) == 3
    tally.tap("New battle").expect_text("closing or reloading this page loses this")
    expect(warning).to_contain_text("Save “Red v Blue” as a file")


def test_blocked_storage_warns_and_the_game_goes_on(phone):
    phone.page.add_init_script("""
        for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
          Object.defineProperty(window, name, {
            get() { throw new DOMException("", "SecurityError"); },
          });
        }
    """)
    started(phone).expect_scores(1, 0).expect_text("Not saved")


def test_a_damaged_save_is_set_aside_and_never_erased(phone):
    started(phone).tap("New battle").tap("Start the battle")
    damaged = phone.page.evaluate("""() => {
        const keys = Object.keys(localStorage).filter((key) => key.startsWith("tableside:save:"));
        for (const key of keys) {
          const text = localStorage[key];
          localStorage[key] = text.includes("relic-wounded")
            ? text.slice(0, -150)
            : text.replaceAll("Blue", "Red");
        }
        localStorage["tableside:rulings"] = "{oops";
        return keys;
    }""")
    phone.page.reload()
    tally = phone.widget("tally").expect_text("The name Red is used twice")
    tally.expect_text("A damaged save").expect_text("Store rulings")
    tally.tap("Start the battle").expect_scores(0, 0)
    assert phone.page.evaluate("keys => keys.every((key) => localStorage[key])", damaged)


def test_a_battle_moves_by_link_or_file_and_replaces_nothing(phone, new_phone, tmp_path):
    sender = started(phone).tap("Wounded Blue's relic").tap("Share")
    expect(sender.root.locator(".ts-qr svg")).to_be_visible()
    link = f"{phone.site}{PLAY}#battle={sender.root.locator('[data-share]').input_value()}"

    other = new_phone()
    tally = started(other)
    other.page.goto(link[:-20])
    expect(other.dialog).to_contain_text("The link is cut off")
    tally.expect_scores(1, 0)
    other.page.goto("about:blank")
    other.page.goto(link)
    tally.ready().expect_scores(2, 0).expect_text("Saved battles (2)")
    assert "#" not in other.page.url

    with phone.page.expect_download() as download:
        sender.tap("Wounded Red's relic").tap("Save as a file")
    file = tmp_path / "battle.json"
    file.write_bytes(b"\xef\xbb\xbf" + download.value.path().read_bytes().replace(b"\n", b"\r\n"))
    other.open(file)
    tally.expect_scores(2, 1).expect_text("Saved battles (2)")
    file.write_bytes(b" " * 17_000_000)
    expect(other.open(file).dialog).to_contain_text("over the limit")
    tally.expect_scores(2, 1)

    other.visit("games/")
    oldest = other.page.locator(".ts-saves > li").last
    shelf = Widget(other.page.locator("[data-all-saves]"))
    for control in (
        oldest.get_by_role("button", name="Remove"),
        shelf.root.get_by_text("Removed (1)"),
        shelf.root.get_by_role("button", name="Restore"),
        oldest.get_by_role("button", name="Resume"),
    ):
        shelf.settled()
        control.click()
    other.widget("tally").expect_scores(1, 0)


def test_rulings_are_remembered_and_travel_by_link(phone, new_phone):
    sheet = phone.visit("rulings/").widget("rulings")
    sheet.unfold("XP for taking").fill("leader", 7).expect_text("Leader: 7")
    code = sheet.tap("Share").root.locator("[data-share]").input_value()
    other = new_phone().visit(f"rulings/#rulings={code}")
    other.widget("rulings").expect_text("Sheet opened")
    started(other).tap("Took out a Leader").expect_text("+7 Enemy taken out")


def test_the_screen_stays_awake_only_during_a_game(phone):
    phone.page.add_init_script("""
        window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
    """)
    tally = started(phone)
    assert phone.page.evaluate("locks") == 1
    tally.unfold("Score it now").tap("Score it now")
    assert phone.page.evaluate("locks") == 0


def test_a_wake_lock_that_is_refused_or_taken_away_is_asked_for_at_the_next_tap(phone):
    phone.page.add_init_script("""
        window.granted = [];
        navigator.wakeLock.request = async () => {
          if (!window.allowed) throw new DOMException("", "NotAllowedError");
          granted.push({ release() {} });
          return granted.at(-1);
        };
    """)
    tally = started(phone)
    phone.page.evaluate("window.allowed = true")
    tally.unfold("Log (1)")
    phone.page.evaluate("granted[0].onrelease()")
    tally.tap("Undo")
    assert phone.page.evaluate("granted.length") == 2
