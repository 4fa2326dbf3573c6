import json
from contextlib import suppress
from random import Random

import pytest

from rules_core import files
from rules_core.errors import InputError, RuleError
from rules_core.files.battles import read_battle
from rules_core.tournament import events
from rules_core.tournament.battles import fixtures
from rules_core.tournament.bracket import Cut
from rules_core.tournament.entrants import Board
from rules_core.tournament.file import read_tournament
from rules_core.tournament.roster import read_roster
from rules_core.tournament.standings import seeds, standings
from tests.saves import SAMPLES
from tests.tournaments import cut_to, drawn, qualified

SAMPLE = SAMPLES / "tournament.json"


def any_event(state, chance):
    game = chance.choice(list(fixtures(state))[chance.choice((0, -4)) :])
    cut = chance.choice(list(Cut))
    options = {
        events.ResultRecorded(game.gangs, tuple(chance.choices(range(3), k=2)), game.knockout): 14,
        events.ResultCleared(game.gangs, game.knockout): 1,
        events.TieSettled(game.gangs, chance.choice(game.gangs)): 4,
        events.GangDropped(chance.choice(state.gangs)): 1,
        events.GangReturned(chance.choice(state.gangs)): 2,
        events.KnockoutDrawn(cut, seeds(state, cut)): 1,
    }
    return chance.choices(list(options), list(options.values()))[0]


@pytest.mark.parametrize("size", range(4, 20))
def test_any_tournament_survives_saving_and_undo_and_its_table_adds_up(size):
    chance = Random(size)
    log = drawn(size, [Board("Sump", 2), Board("Spire", 1)])
    for _ in range(120):
        with suppress(RuleError):
            before, log = log, log.play(any_event(log.state, chance))
            assert log.rewound(len(before.entries)) == before
        rows = standings(log.state)
        assert sorted(row.gang for row in rows) == list(range(size))
        assert sum(row.vp_difference for row in rows) == 0
        games = len(log.state.qualifiers) + sum(row.walkovers for row in rows)
        assert sum(row.points for row in rows) == 2 * games
        assert max(row.games for row in rows) <= 3
        assert set(log.state.knockout_games) <= set(log.state.matches)
    assert read_tournament(log.dumps()) == log


def test_the_largest_tournament_takes_a_twentieth_of_the_file_limit():
    log = cut_to(qualified(drawn(64, [Board("Sump", 6), Board("Spire", 6)])), Cut.ALPHA_BETA)
    assert len(log.dumps().encode()) < files.LARGEST_FILE / 20


def test_a_tournament_saved_in_format_1_keeps_its_result():
    state = read_tournament(SAMPLE.read_bytes()).state
    assert [(state.name(row.gang), row.points) for row in standings(state)] == [
        *(("Iron Kin", 9), ("Sump Rats", 6), ("Ash Wolves", 6)),
        *(("Red Hand", 4), ("Cinder Court", 3), ("Pale Saints", 2)),
    ]
    assert state.name(state.champion) == "Ash Wolves"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"lots": [0]}, "must list every gang once"),
        ({"rounds": [[{"gangs": [0, 9], "board": 0}]]}, "two gangs from the roster"),
        ({"rounds": [[{"gangs": [0, 1], "board": 5}]]}, "A board in round 1"),
        ({"rounds": [[{"gangs": [0, 1], "board": 0}]] * 2}, "meet twice"),
        ({"events": [{"type": "gang-dropped", "gang": 7}]}, r"Event 1 \(gang-dropped\)"),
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
