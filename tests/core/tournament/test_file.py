import json
from contextlib import suppress
from random import Random

import pytest

from rules_core import files
from rules_core.errors import InputError, RuleError
from rules_core.files.battles import read_battle
from rules_core.tournament import drawing, ledger, spreadsheet
from rules_core.tournament.bracket import Cut
from rules_core.tournament.draw_events import KnockoutDrawn, SeatsSwapped
from rules_core.tournament.entrants import Board, Entrant
from rules_core.tournament.file import read_tournament
from rules_core.tournament.plan import System
from rules_core.tournament.roster_events import (
    Dropped,
    Entered,
    Missed,
    Renamed,
    Returned,
    Voided,
)
from rules_core.tournament.scoring_events import Overruled, ResultCleared
from rules_core.tournament.sign_up import read_roster
from rules_core.tournament.standings import seeds, standings
from tests.saves import SAMPLES
from tests.tournaments import cut_to, drawn, event, qualified, result

SAMPLE = SAMPLES / "tournament.json"


def any_event(state, chance):
    game = chance.choice([*state.waiting[:1], *list(state.games())[chance.choice((0, -4)) :]])
    cut, one, last = chance.choice(list(Cut)), chance.choice(state.everyone), len(state.rounds)
    newcomer = Entrant(f"Late {chance.random()}")
    options = {
        lambda: result(game.key, game.entrants, chance.choices(range(3), k=4)): 30,
        lambda: ResultCleared(game.key): 1,
        lambda: Overruled(game.key, (chance.choice(game.entrants),)): 3,
        lambda: Dropped(one): 1,
        lambda: Voided(one): 1,
        lambda: Returned(one): 4,
        lambda: Missed(one, (chance.randint(1, last),)): 1,
        lambda: Entered(len(state.entrants), newcomer): 1,
        lambda: Renamed(one, newcomer): 1,
        lambda: SeatsSwapped(last, tuple(chance.sample(state.everyone, 2))): 1,
        lambda: drawing.with_latecomers(state, 1): 3 * bool(drawing.unseated(state)),
        lambda: drawing.drawn(state, last + 1, 1): 3 * state.has_more_rounds,
        lambda: KnockoutDrawn(cut, seeds(state, cut)): 0.5,
    }
    return chance.choices(list(options), list(options.values()))[0]()


@pytest.mark.parametrize("size", range(4, 12))
@pytest.mark.parametrize("system", [each for each in System if each is not System.LEAGUE])
def test_any_event_survives_saving_and_undo_and_its_table_adds_up(system, size):
    chance = Random(size)
    is_tourney = system is System.TOURNEY
    log = drawn(size, [Board("Sump", 2), Board("Spire", 1)]) if is_tourney else event(system, size)
    for _ in range(100):
        with suppress(RuleError):
            before, log = log, log.play(any_event(log.state, chance))
            assert log.rewound(len(before.entries)) == before
        rows, terms = standings(log.state), log.state.terms
        assert sorted(row.entrant for row in rows) == list(log.state.everyone)
        assert system is System.TABLES or sum(row.vp_difference for row in rows) == 0
        assert all(row.points == terms.win * row.won + terms.draw * row.drawn for row in rows)
        assert max(row.games for row in rows) <= len(log.state.rounds)
        assert set(log.state.results) <= {game.key for game in log.state.games()}
    assert read_tournament(log.dumps()) == log


def test_the_largest_tourney_takes_a_tenth_of_the_file_limit():
    log = cut_to(qualified(drawn(64, [Board("Sump", 6), Board("Spire", 6)])), Cut.ALPHA_BETA)
    assert len(log.dumps().encode()) < files.LARGEST_FILE / 10


def test_a_tournament_saved_in_format_1_keeps_its_result():
    state = read_tournament(SAMPLE.read_bytes()).state
    assert [(state.name(row.entrant), row.points) for row in standings(state)] == [
        *(("Iron Kin", 9), ("Sump Rats", 6), ("Ash Wolves", 6)),
        *(("Red Hand", 4), ("Cinder Court", 3), ("Pale Saints", 2)),
    ]
    assert state.name(state.champion) == "Ash Wolves"


def test_a_swiss_day_and_its_sheet_saved_in_format_1_keep_their_results():
    state = read_tournament((SAMPLES / "event-swiss.json").read_bytes()).state
    assert {state.name(row.entrant): row.points for row in standings(state)} == {
        "Sump Rats": 6,
        "O’Neill’s Lot": 3,
        "Iron Kin": 3,
        "Red Hand": 0,
        "Pale Saints": 0,
        "Ash Wolves": -1,
    }
    cleared = state.play(ResultCleared("round-1-2-4"))
    for each in spreadsheet.imported(cleared, (SAMPLES / "event-results.csv").read_bytes()):
        cleared = cleared.play(each)
    assert cleared.results["round-1-2-4"].scores == state.results["round-1-2-4"].scores


def test_a_return_saved_in_format_1_keeps_the_walkover_and_so_does_its_sheet():
    state = read_tournament((SAMPLES / "event-return.json").read_bytes()).state
    assert (state.dropped, state.waiting) == ({}, ())
    assert sorted(row.points for row in standings(state)) == [0, 3, 3, 6]
    assert spreadsheet.imported(state, (SAMPLES / "event-walkover.csv").read_bytes()) == []


def test_a_league_saved_in_format_1_keeps_its_totals():
    state = read_tournament((SAMPLES / "event-league.json").read_bytes()).state
    totals = [account.totals for account in ledger.accounts(state)]
    assert [(each["reputation"], each["credits"]) for each in totals] == [(3, 0), (1, 0), (0, 60)]
    assert state.week == 2


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"lots": [0]}, "must list every gang once"),
        ({"rounds": [[{"gangs": [0, 9], "board": 0}]]}, "two gangs from the roster"),
        ({"rounds": [[{"gangs": [0, 1], "board": 5}]]}, "A board in round 1"),
        ({"rounds": [[{"gangs": [0, 1], "board": 0}]] * 2}, "meet twice"),
        ({"events": [{"type": "gang-dropped", "gang": 7}]}, "Event 1 .*no gang 7"),
        ({"kind": "battle"}, "This is a battle, not a tournament"),
    ],
)
def test_a_damaged_tournament_is_refused_with_the_cause(change, message):
    with pytest.raises(InputError, match=message):
        read_tournament(json.dumps(json.loads(SAMPLE.read_bytes()) | change))


def test_a_tournament_is_not_mistaken_for_a_battle():
    with pytest.raises(InputError, match="This is a tournament, not a battle"):
        read_battle(SAMPLE.read_bytes())


@pytest.mark.parametrize(
    ("reader", "text"),
    [
        (read_tournament, lambda: SAMPLE.read_text(encoding="utf-8")),
        (read_roster, lambda: 'Title\nGang;Player\n"A;1";Zoë\nB;Zoë\nC;Sam\nD;\nE;Kit\n'),
    ],
)
def test_a_mangled_file_gives_a_result_or_a_named_error(reader, text):
    chance, refusals = Random(1), []
    for _ in range(400):
        letters = list(text())
        for _ in range(chance.randint(1, 3)):
            letters[chance.randrange(len(letters))] = chance.choice([*'0179-,;\t\r\n"[]|\x1f', ""])
        try:
            reader("".join(letters))
        except InputError as error:
            refusals.append(str(error))
    assert 0 < len(refusals) < 400
    assert all(message and "\n" not in message for message in refusals)
