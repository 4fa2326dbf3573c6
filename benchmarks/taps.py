"""A whole tap, from the click to its last paint, on a slowed CPU."""

from collections import defaultdict

from playwright.sync_api import Page, Playwright

from benchmarks.browsers import PLAY, browser, live, store
from benchmarks.figures import Samples, percentile_95, ratio, row, spread, table
from benchmarks.host import Host
from rules_core import scenarios
from rules_core.battle import Battle
from rules_core.battle.house_events import Adjusted, TableSupplied
from rules_core.files.battles import read_battle
from rules_core.log import Log
from rules_core.scenario_files import examples
from rules_core.scenario_files.check import read_file
from tableside.project import DOCS
from tests.saves import SAMPLES

SLOWDOWN, TAPS = 4, 100
SHORT, LONG = 200, 2000
FROM_A_FILE = "any-game/brawl"


def long_battle(scenario: str, events: int) -> Log[Battle]:
    """The sample battle up to its first score, padded with the events that cost most to show."""
    if scenario == FROM_A_FILE:
        brawl = read_file((DOCS / "examples" / "brawl.md").read_bytes())
        sample = examples.played(brawl.book, brawl.rules.example[0])
    else:
        sample = read_battle((SAMPLES / f"{scenario.replace('/', '-')}.json").read_bytes())
    cards = [[*map(state.score_card, state.players)] for state in sample.states()]
    changes = (n for n in range(len(sample.entries)) if cards[n + 1] != cards[n])
    first = next(n for n in changes if not isinstance(sample.events[n], TableSupplied))
    currency = sample.state.currencies[-1]
    padding = (Adjusted(n % 2, 1, f"Reason {n % 8}", currency) for n in range(events - first - 1))
    return sample.rewound(first).extended([*padding, sample.events[first]])


def open_battle(page: Page, address: str, scenario: str, events: int) -> None:
    battle = long_battle(scenario, events)
    store(page, address, "tally", scenario, battle.dumps())
    live(page, f"{address}{scenario}/play/", "tally")
    page.get_by_text(f"Log ({events})").wait_for(state="attached")
    page.locator(".ts-scoreboard").evaluate("board => board.scrollIntoView()")
    page.locator('[data-offline="ready"]').wait_for(state="attached")
    page.wait_for_timeout(2000)
    page.evaluate("type => probe.scoring = type", battle.events[-1].type)


def slowed_taps(page: Page) -> list[float]:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return list(page.evaluate("given => probe.tapAndUndo(...given)", [TAPS, SLOWDOWN]))


def report(playwright: Playwright, host: Host, sites: list[str], runs: int) -> None:
    headings = ("200 events", "Earlier", "Of earlier", "2,000 events", "Of 200")
    table("A whole tap: 95th percentile, ms", *headings)
    for scenario in (*scenarios.ids(), FROM_A_FILE):
        having = [name for name in sites if f"/{name}/{scenario}/index.html" in host.files]
        times: Samples = defaultdict(list)
        for name, events in [*((name, SHORT) for name in having), ("site", LONG)] * runs:
            with browser(playwright) as page:
                open_battle(page, f"{host.address}{name}/", scenario, events)
                times[f"{name} {events}"].append(percentile_95(slowed_taps(page)))
        ours, earlier, long = (
            times[f"site {SHORT}"],
            times[f"earlier {SHORT}"],
            times[f"site {LONG}"],
        )
        beside = (spread(earlier), ratio(ours, earlier), spread(long), ratio(long, ours))
        row(scenario, spread(ours), *beside)


def report_memory(playwright: Playwright, host: Host) -> None:
    """The page and its worker. Each tap adds an event."""
    host.isolated = True
    with browser(playwright) as page:
        live(page, f"{host.address}site/{PLAY}", "tally")
        page.evaluate("probe.tap('[data-start]')")
        measure = """async (taps) => {
            while (taps--) await probe.tap('[data-event="enemy-taken-out"]');
            return probe.memory();
        }"""
        early, late = (page.evaluate(measure, taps) / 1e6 for taps in (SHORT, LONG - SHORT))
    host.isolated = False
    print(f"\nMemory: {early:.1f} MB after 200 taps, {late:.1f} MB after 2,000.")
