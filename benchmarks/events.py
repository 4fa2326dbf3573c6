"""The desk at its largest, and a browser with ten times the saves."""

from collections import defaultdict
from random import Random

from playwright.sync_api import Page, Playwright

from benchmarks import taps
from benchmarks.browsers import PLAY, browser, live, store
from benchmarks.figures import Samples, percentile_95, ratio, row, spread, table
from benchmarks.host import Host
from rules_core.battle.awards import Outcome
from rules_core.files.results import Score
from rules_core.tournament.draw_events import WeekBegun
from rules_core.tournament.plan import System
from rules_core.tournament.scoring_events import ResultRecorded
from tests.tournaments import event, next_round, result

DESK = '[data-widget="tournament"]'
FOUR_CORNERS = "necromunda/four-corners"
ENTRANTS, GANGS, WEEKS = 256, 24, 20


def swiss_day(rounds: int) -> str:
    log, chance = event(System.SWISS, ENTRANTS), Random(1)
    for number in range(1, rounds + 1):
        log = next_round(log) if number > 1 else log
        games = log.state.waiting
        log = log.extended(result(n.key, n.entrants, chance.choices(range(6), k=2)) for n in games)
    return log.dumps()


def league(battles: int) -> str:
    log, chance = event(System.LEAGUE, GANGS, FOUR_CORNERS), Random(1)
    for number in range(battles):
        if (week := 1 + number * WEEKS // battles) > log.state.week:
            log = log.play(WeekBegun(week))
        sides = zip(chance.sample(range(GANGS), 2), (Outcome.WIN, Outcome.LOSS), strict=True)
        pays, fighters = {"reputation": 2, "xp": 3}, {"Boss": 2, "Kid": 1}
        scores = tuple(Score(gang, 4, outcome, pays, fighters) for gang, outcome in sides)
        log = log.play(ResultRecorded(f"week-{week}-{number}", scores, f"{number:016x}", 1))
    return log.dumps()


def tap(page: Page, selector: str) -> float:
    return float(page.evaluate("selector => probe.tap(selector)", f"{DESK} {selector}"))


def report_pairings(playwright: Playwright, host: Host, runs: int) -> None:
    table(f"A Swiss round for {ENTRANTS}", "Tap to paint, ms")
    for played in (1, 4, 7):
        text, times = swiss_day(played), []
        for _ in range(runs):
            with browser(playwright) as page:
                store(page, f"{host.address}site/", "tournament", "", text)
                live(page, f"{host.address}site/events/", "tournament")
                times.append(tap(page, "[data-action=next-round]"))
                page.get_by_text(f"Round {played + 1}: 128 games to play").first.wait_for()
        row(f"Round {played + 1}", spread(times))


def with_saves(page: Page, site: str, count: int) -> dict[str, float]:
    store(page, site, "tally", FOUR_CORNERS, *[taps.long_battle(FOUR_CORNERS, 40).dumps()] * count)
    figures = {"to a live tally, ms": live(page, site + PLAY, "tally")}
    page.locator('[data-offline="ready"]').wait_for(state="attached")
    figures["memory, MB"] = page.evaluate("probe.memory()") / 1e6
    return figures | {"a slowed tap, ms": percentile_95(taps.slowed_taps(page))}


def with_league(page: Page, site: str, battles: int) -> dict[str, float]:
    store(page, site, "tournament", "", league(battles))
    return {
        "to a live desk, ms": live(page, f"{site}events/", "tournament"),
        "to the standings, ms": tap(page, "[data-action=view][value=standings]"),
        "to undo a result, ms": tap(page, "[data-action=undo]"),
        "memory, MB": page.evaluate("probe.memory()") / 1e6,
    }


def report_saves(playwright: Playwright, host: Host, runs: int) -> None:
    host.isolated = True
    table("Ten times the size", "Smaller", "Larger", "Ratio")
    for what, measure, few in (("saves", with_saves, 30), ("battles", with_league, 100)):
        small: Samples = defaultdict(list)
        large: Samples = defaultdict(list)
        for samples, size in ((small, few), (large, 10 * few)) * runs:
            with browser(playwright) as page:
                for name, value in measure(page, f"{host.address}site/", size).items():
                    samples[name].append(value)
        for name, values in small.items():
            cells = (spread(values), spread(large[name]), ratio(large[name], values))
            row(f"{few} and {10 * few:,} {what}: {name}", *cells)
    host.isolated = False
