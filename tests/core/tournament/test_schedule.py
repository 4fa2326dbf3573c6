from collections import Counter
from random import Random

import pytest

from rules_core.errors import RuleError
from rules_core.tournament.entrants import AUTHORS_BOARDS, Board, Entrant
from rules_core.tournament.schedule import FormatTooLongError, schedule
from tests.tournaments import field

EVERY_SIZE = range(4, 65)


def boards(games, tables=None):
    return tuple(Board(f"Board {n}", count, tables) for n, count in enumerate(games))


def sittings(programme):
    return sum(programme.sittings(number + 1) for number in range(len(programme.rounds)))


def assert_fair(programme):
    everyone = range(len(programme.gangs))
    players = [gang.player or gang.name for gang in programme.gangs]
    games = [game for round_ in programme.rounds for game in round_]
    assert len({frozenset(game.gangs) for game in games}) == len(games), "a rematch"
    for round_ in programme.rounds:
        assert max(Counter(g for game in round_ for g in game.gangs).values()) == 1
        at_once = Counter((game.sitting, players[g]) for game in round_ for g in game.gangs)
        assert max(at_once.values()) == 1, "a player is wanted twice at once"
        for (_, board), used in Counter((game.sitting, game.board) for game in round_).items():
            assert used <= (programme.boards[board].tables or used)
        numbers = {game.sitting for game in round_}
        assert numbers == set(range(1, len(numbers) + 1))

    wanted = [board.games for board in programme.boards]
    played = Counter((gang, game.board) for game in games for gang in game.gangs)
    splits = [[played[gang, board] for board in range(len(wanted))] for gang in everyone]
    byes = [len(programme.rounds) - sum(split) for split in splits]
    if len(everyone) % 2 == 0:
        assert splits == [wanted] * len(everyone)
        assert not any(byes)
        return
    # A board's games take gangs two at a time, so each odd count leaves one gang out by one.
    misses = sum(abs(a - b) for split in splits for a, b in zip(split, wanted, strict=True))
    assert misses == sum(count % 2 for count in wanted)
    short = [gang for gang in everyone if sum(splits[gang]) != sum(wanted)]
    assert len(short) == sum(wanted) % 2
    assert tuple(short) == programme.a_game_short
    assert max(byes) - min(byes) == len(short)


@pytest.mark.parametrize("size", EVERY_SIZE)
def test_every_field_gets_the_authors_format_or_the_nearest_to_it(size):
    for couples in (0, 1, size // 2):
        opponents = size - 1 - bool(couples)
        if opponents >= 6:
            programme = schedule(field(size, couples), seed=size)
            assert programme.boards == AUTHORS_BOARDS
        else:
            with pytest.raises(FormatTooLongError, match=f"has only {opponents}") as refusal:
                schedule(field(size, couples), seed=size)
            programme = schedule(field(size, couples), refusal.value.nearest, seed=size)
            assert (
                sum(board.games for board in programme.boards) == opponents - size * opponents % 2
            )
        assert_fair(programme)


@pytest.mark.parametrize("size", EVERY_SIZE)
def test_any_boards_and_tables_can_be_drawn_while_there_are_enough_opponents(size):
    chance = Random(size)
    for longest in (True, False, False):
        couples = chance.choice((0, chance.randint(0, size // 2), size // 2))
        most = min(12, size - 1 - bool(couples))
        total = most if longest else chance.randint(1, most)
        games = Counter(chance.randrange(chance.randint(1, 4)) for _ in range(total)).values()
        wishes = [
            Board(f"Board {n}", count, chance.choice((None, 1, 2, 3, 8)))
            for n, count in enumerate(games)
        ]
        assert_fair(schedule(field(size, couples), wishes, seed=chance.randrange(10**6)))


@pytest.mark.parametrize(("size", "each"), [(9, 3), (12, 3), (12, 4), (21, 3), (64, 4)])
def test_players_with_three_or_four_gangs_never_meet_themselves(size, each):
    gangs = [Entrant(f"Gang {n}", f"Player {n // each}") for n in range(size)]
    for seed in range(3):
        assert_fair(schedule(gangs, seed=seed))


def test_a_format_that_three_gang_players_rule_out_gives_way_to_one_that_works():
    # Ann's and Bob's six gangs would each need Cat's one gang as a fourth opponent.
    gangs = [Entrant(f"Gang {n}", player) for n, player in enumerate(["Ann", "Bob"] * 3 + ["Cat"])]
    with pytest.raises(FormatTooLongError, match="keeps Ann's 3 gangs apart") as refusal:
        schedule(gangs, boards((2, 2)), seed=1)
    assert_fair(schedule(gangs, refusal.value.nearest, seed=1))


def test_five_gangs_are_told_why_six_games_will_not_go_and_offered_four():
    with pytest.raises(FormatTooLongError) as refusal:
        schedule(field(5), seed=1)
    assert str(refusal.value) == (
        "6 games with no rematches take 6 different opponents, but among 5 gangs each has only 4. "
        "The nearest format is 4 games each: 2 on Sector Mechanicus and 2 on Zone Mortalis."
    )


def test_a_players_name_is_the_same_in_any_case():
    gangs = [Entrant("A", "Sam"), Entrant("B", "SAM"), Entrant("C"), Entrant("D")]
    assert frozenset((0, 1)) not in schedule(gangs, boards((2,)), seed=3).round_of


def test_with_tables_to_spare_the_whole_field_changes_board_each_round():
    rounds = schedule(field(8), seed=1).rounds
    assert [{game.board for game in games} for games in rounds] == [{0}, {1}] * 3


@pytest.mark.parametrize(
    ("size", "couples", "tables", "fewest"),
    [(8, 0, 2, 6), (8, 4, 1, 12), (8, 4, None, 12), (16, 0, 4, 6), (64, 32, None, 12)],
)
def test_rounds_keep_every_table_or_every_player_busy(size, couples, tables, fewest):
    assert sittings(schedule(field(size, couples), boards((3, 3), tables), seed=1)) == fewest


def test_an_odd_field_is_told_what_could_not_be_shared_out():
    byes, split = schedule(field(9), seed=1).notes()
    assert "meet in round 7" in byes
    assert "2 games on Sector Mechanicus and 4 games on Zone Mortalis" in split
    assert "walkover" in " ".join(schedule(field(9), boards((2, 1)), seed=1).notes())
    assert not list(schedule(field(8), seed=1).notes())


def test_the_same_seed_gives_the_same_draw_and_another_seed_does_not():
    gangs, wishes = field(14, 3), boards((3, 3), 2)
    assert schedule(gangs, wishes, seed=7) == schedule(gangs, wishes, seed=7)
    assert schedule(gangs, wishes, seed=7).rounds != schedule(gangs, wishes, seed=8).rounds


@pytest.mark.parametrize(
    ("gangs", "wishes", "message"),
    [
        (field(3), AUTHORS_BOARDS, "4 to 64 gangs; this roster has 3"),
        (field(65), AUTHORS_BOARDS, "this roster has 65"),
        (field(8), boards((3, 3), 0), "Tables of Board 0 must be from 1"),
        (field(64), boards((7, 7)), "from 1 to 12, not 14"),
        (field(8), (), "number of boards"),
        (field(8), (Board("Sump", 1), Board("sump", 1)), "used twice"),
        ([*(Entrant(n, "Sam") for n in "ABC"), Entrant("D")], boards((1,)), "Sam has 3 of the 4"),
    ],
)
def test_impossible_wishes_are_refused_with_the_reason(gangs, wishes, message):
    with pytest.raises(RuleError, match=message):
        schedule(gangs, wishes, seed=1)
