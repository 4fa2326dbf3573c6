"""Whole events, each with a late arrival, a drop and a correction. A win is 3 and a draw is 1."""

import re
from collections import Counter
from itertools import combinations

from playwright.sync_api import expect

from tests.browser.desk import Desk

NAMES = [
    *("Aud", "Bjorn", "Cerdic", "Dagny", "Eirik", "Frida", "Gorm"),
    *("Hild", "Ivar", "Jorunn", "Ketil", "Liv", "Magnus"),
]


def test_eleven_saga_players_play_three_swiss_rounds_and_a_final(phone):
    desk = Desk(phone).begin(NAMES[:11], "saga/desacralization", rounds=3, seed=1)
    event, points, met, byes = desk.event, Counter(), set(), []

    def play(tables):
        for table in tables:
            assert frozenset(table) not in met
            met.add(frozenset(table))
            desk.record(table, (20, 5))
            points[table[0]] += 3

    close, *others = desk.tables()
    [waiting] = desk.bye()
    desk.record(close, (13, 12))
    expect(event.root.locator("button.ts-game").first).to_contain_text("Draw")
    met.add(frozenset(close))
    points.update(close)

    desk.arrive("warband", "Liv").tap("Add to the draw").tap("Pairings")
    assert (desk.bye(), sorted(desk.tables()[-1])) == ([], sorted([waiting, "Liv"]))
    play(desk.tables()[1:])
    assert desk.column("Pts") == points

    # The first win was entered the wrong way round.
    winner, loser = others[0]
    event.tap("Pairings")
    desk.record(others[0], (5, 20))
    points.update({winner: -3, loser: 3})
    desk.drop("warband", winner).tap("Pairings")

    for number in (2, 3):
        event.tap(f"Draw round {number}")
        phone.page.reload()
        phone.widget("tournament").expect_text(f"Round {number} of 3")
        tables, [bye] = desk.tables(), desk.bye()
        assert winner not in {bye, *(name for table in tables for name in table)}
        assert bye not in byes
        assert points[bye] == min(points[name] for name in {*NAMES[:12]} - {winner, *byes})
        byes.append(bye)
        points[bye] += 3
        play(tables)

    assert desk.column("Pts") == points
    event.tap("On to the knockout").choose("cut", "top-2").tap("Draw the knockout")
    [final] = desk.tables()
    assert sorted(points[name] for name in final) == sorted(points.values())[-2:]
    desk.record(final, (4, 16)).expect_text(f"Champion: {final[1]}")
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_thirteen_malifaux_crews_sit_at_tables_of_three_and_four(phone):
    desk = Desk(phone).begin(NAMES, "malifaux/four-corners", rounds=3, seed=1)
    event, points, meetings = desk.event, Counter(), Counter()

    def play(sizes):
        tables = desk.tables()
        assert (sorted(map(len, tables)), desk.bye()) == (sizes, [])
        for table in tables:
            desk.record(table, (6, 4, 2, 1)[: len(table)])
            points[table[0]] += 3
            meetings.update(combinations(sorted(table), 2))
        return tables

    first, *_ = play([3, 3, 3, 4])
    desk.record(first, (6, 6, 2, 1)[: len(first)])
    points.update({first[0]: -2, first[1]: 1})
    event.tap("Draw round 2")
    desk.arrive("crew", "Njal").tap("Add to the draw").tap("Pairings")
    play([3, 3, 4, 4])
    desk.drop("crew", "Aud").tap("Drop: Bjorn").tap("Pairings").tap("Draw round 3")
    seated = {name for table in play([4, 4, 4]) for name in table}
    assert seated == {*NAMES[2:], "Njal"}
    assert desk.column("Pts") == points
    assert max(meetings.values()) <= 2


def test_a_six_week_necromunda_campaign_adds_up_what_its_battles_pay(phone):
    gangs = ["Iron Kin,1000", "Sump Rats,1250", "Ash Wolves,900", "Red Hand,1100"]
    desk = Desk(phone).begin(["Gang,Rating", *gangs], "necromunda/four-corners", "league")
    event = desk.event

    def set_up(*names):
        for seat, name in enumerate(names):
            event.field(f"seat-{seat}").select_option(label=name)
        return event.ready().tap("Set up this game")

    set_up("Iron Kin", "Sump Rats").unfold("Keep score here").tap("Start the tally")
    tally = phone.widget("tally").expect_text("Sump Rats")
    tally.tap("Wounded Sump Rats").tap("Wounded Sump Rats").expect_scores(2, 0)
    tally.unfold("Score it now").tap("Score it now")
    tally.tap("This device runs the event")
    phone.widget("tournament").expect_text("Iron Kin 2–0 Sump Rats").tap("Record it")
    # One for the opponent faced, one for 2 VP, and one for the Underdog.
    reputation = Counter({"Iron Kin": 3, "Sump Rats": 1})
    assert desk.column("Reputation", 1) == reputation

    desk.arrive("gang", "Pale Saints")
    points = Counter({"Iron Kin": 3})
    weeks = [
        *(("Pale Saints", "Red Hand"), ("Ash Wolves", "Iron Kin"), ("Red Hand", "Sump Rats")),
        *(("Iron Kin", "Pale Saints"), ("Pale Saints", "Ash Wolves")),
    ]
    for week, (winner, loser) in enumerate(weeks, 2):
        if week == 5:
            desk.drop("gang", "Sump Rats")
        event.tap("Games").tap(f"Begin week {week}")
        set_up(winner, loser).fill("vp-0", 9).fill("vp-1", 2)
        event.root.get_by_label(re.compile(f"{winner}.*Reputation")).fill("2")
        event.tap("Record the result")
        points[winner] += 3
        reputation[winner] += 2

    # Week 1's battle is corrected in its tally: one wound was to the other gang's relic.
    tally = phone.visit("necromunda/four-corners/play/").widget("tally")
    tally.unfold("Log (").tap("Correct entry 1").tap("Wounded Iron Kin's relic").tap("Correct it")
    tally.expect_scores(1, 1)
    phone.visit("events/").widget("tournament").expect_text("A tally has changed").tap("Record it")
    points.update({"Iron Kin": -2, "Sump Rats": 1})
    assert desk.column("Pts") == points
    assert desk.column("Reputation", 1) == reputation - Counter({"Iron Kin": 1})

    event.tap("Gangs").tap("Red Hand").unfold("Add a line to its totals").fill("amount", 60)
    event.choose("currency", "other").fill("other", "credits").tap("Add the line")
    assert desk.column("Credits", 1) == Counter({"Red Hand": 60})
    expect(event.root.locator(".ts-progress-chart svg")).to_be_visible()
