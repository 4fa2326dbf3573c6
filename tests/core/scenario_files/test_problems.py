"""What `check` tells an author, and on which line. A block's first line is line 3."""

import pytest

from rules_core.scenario_files.check import check_file, read_file
from tests.written import file_with

HIT = "rounds = 2\n[score.hit]\nvp = 1\n"
GATES = 'map.markers = [{ name = "Gate", number = 2 }]\n'
ROLLS = 'results = { "1-6" = "Rain." }'


def said(problems):
    return [(each.line, each.message) for each in problems]


def test_every_problem_is_listed_at_once():
    text = (
        "# Trial\n\nProse.\n\n```toml\nplayres = 2\nrounds = 'five'\n```\n\n"
        '```toml\n[score.hit]\nwhen = "round-ends"\nvp = "kils * 2"\n[score.kills]\n```\n'
    )
    assert said(read_file(text).problems) == [
        (6, "`playres`: did you mean `players`?"),
        (7, "`rounds`: this takes a number, or a table of keys, not 'five'."),
        (12, "`when`: there is no 'round-ends': did you mean `round-end`?"),
        (13, "`vp`: there is no `kils`: did you mean `kills`?"),
    ]


def test_a_block_that_cannot_be_read_does_not_hide_the_others_or_blame_them():
    text = file_with("[track.alarm") + '```toml\n[score.hit]\nvp = "alarm"\nwen = 1\n```'
    assert [line for line, _ in said(read_file(text).problems)] == [3, 8]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("# Trial\nOnly prose.", 1, "There is no ```toml block"),
        ("```toml\nrounds = 1\n```", 1, "`title` is missing"),
        ("# Trial\n\n```toml\nrounds = 1\n", 3, "not closed"),
        ("# Trial\n```toml\nrounds = 1\n```toml\nplayers = 2\n```", 2, "not closed"),
        (file_with("rounds = 1") + "```\n[score.hit]\n```", 5, "This looks like rules"),
        (file_with("rounds = 1") + "```toml\nRounds = 2\n```", 6, "given twice in the file"),
        ('# Four Corners\n```toml\ngame = "Malifaux"\n```', 1, "Tableside has its own"),
        ("# ???\n```toml\nrounds = 1\n```", 1, "needs a letter or a digit"),
    ],
)
def test_a_problem_with_the_file(text, line, words):
    ((found, message),) = said(read_file(text).problems)
    assert (found, words in message) == (line, True), message


@pytest.mark.parametrize(
    ("block", "line", "words"),
    [
        ("rounds = 1\ngame = Necromunda", 4, 'Put words in "quotes"'),
        ("[score.gate held]", 3, "needs hyphens"),
        ("[score.gate", 3, "ends with ]"),
        ("[score.château]", 3, "needs quotes"),
        ("rounds = { one-more-on = 5+ }", 3, 'such as "5+"'),
        ("rounds.take-turns = yes", 3, "Yes is true"),
        ("[example]\n[[example]]", 4, "always has two brackets"),
        ('[score.hit]\nvp = "enemies(wagon burnt)"', 4, "before 'burnt'"),
        ('game = "Necromunda\nrounds = 1', 3, "closing quote"),
        ("rounds = 1\nrounds = 2", 4, "given twice"),
        ("rounds = { most = 1,\n called = 'turn' }", 3, "must fit on one line"),
        ("format = 2\nnovelty = 1", 3, "needs a newer Tableside (format 2"),
        ('format = "2"', 3, "needs a newer Tableside (format 2"),
        ("[win]\nplayers = 2", 4, "move this above the first [heading]"),
        ("players = [2, 5]", 3, "a whole number from 1 to 4"),
        ("players = []", 3, "at least one number"),
        ("players = [2, 3]\ntable = { 2 = [36, 36] }", 4, "no size for 3 players"),
        ("table = [0, 36]", 3, "`table`"),
        ('source = "javascript:alert(1)"', 3, "a web address"),
        ('rounds = { one-more-on = "4+" }', 3, "give `most` too"),
        ("[score.margin]", 3, "already used by formulas"),
        ("[score.hit]\n[track.hit]", 4, "already used by [score.hit]"),
        ('[score.hit]\nvp = "vp-1"', 4, "spaces around a minus sign"),
        ('[score.hit]\nvp = "2 +"', 4, "stops too soon"),
        ('[score.hit]\nvp = "(2"', 4, "bracket is not closed"),
        ('[score.hit]\nvp = "2 3"', 4, "sign missing"),
        ('[score.hit]\nvp = "1 < 2 < 3"', 4, "two comparisons with `and`"),
        ('[score.hit]\nvp = "min(1)"', 4, "`min` takes 2 or more"),
        ('[score.hit]\nvp = "cieil(1)"', 4, "did you mean `ceil`?"),
        ('[score.hit]\nvp = "enemy(enemy(vp))"', 4, "inside each other"),
        ('[score.hit]\nvp = "last(last(vp))"', 4, "one round only"),
        ('[score.hit]\nvp = "d66"', 4, "`10 * d6 + d6`"),
        ('[score.hit]\nvp = "won"', 4, "only a reward can use it"),
        ('[score.hit]\nif = "count > 1"', 4, "`count` can be used only"),
        ('[score.hit]\nif = "d6 > 1"', 4, "dice can be rolled only"),
        ("[score.hit]\ngold = 1", 4, "`gold`"),
        ('[score.hit]\nside = "Attacker"', 4, "there is no `Attacker`"),
        ('[score.hit]\ngroup = "main"', 4, "there is no `main`"),
        ("[score.hit]\nchanges = { alarm = 1 }", 4, "there is no `alarm`"),
        ("[score.hit]\nfrom-round = 3\nuntil-round = 2", 5, "comes before `from-round`"),
        ('[score.hit]\nlimit = "often"', 4, '"once a round"'),
        ("[score.hit]\nlimit = { game = 1, each = true }", 4, "`each` needs a `count` of markers"),
        ("[score.hit]\nper = 2\nat-least = 2", 3, "use one of"),
        ("[score.hit]\nany-turn = true", 4, 'goes with `when = "turn-end"`'),
        (f'[dice.sky]\nwhen = "set-up"\ntimes = 2\n{ROLLS}', 3, "leave out `times`"),
        ("[score.hit]\nties = true", 4, "goes with `majority"),
        ("[score.hit]\nmajority = true", 3, "need a `when`"),
        ('[score.hit]\nwhen = "turn-end"', 4, "`take-turns = true`"),
        ('[score.hit]\nwhen = "game-end"\nper = 2', 3, "say what is counted"),
        ('[score.hit]\nwhen = "game-end"\nagainst-enemy = true', 3, 'a score at "any-time"'),
        ('[score.hit]\nwhen = "game-end"\nauto = 1\ncount = "Hits"', 3, "`auto` gives the count"),
        ('[score.hit]\nkinds = ["Big"]\nper = 2', 3, "`kinds` cannot go with `per`"),
        ('[score.hit]\nkinds = { Big = "d3" }', 3, "`kinds` cannot go with dice"),
        ("[score.hit]\nbands = { 1 = 1 }\nvp = 1", 3, "leave out `vp`"),
        ('[score.hit]\nbands = { "1-3" = 1, "3+" = 2 }', 4, "overlaps 1–3"),
        ("[score.hit]\nbands = { few = 1 }", 4, "write a number, or a range"),
        (GATES + '[score.hit]\ncount = "Gates"', 5, "write their name: `gate`"),
        (GATES + '[score.hit]\ncount = "Gate"\nkinds = ["Big"]', 4, "a `count` of markers"),
        (
            '[score.bonus]\nwhen = "game-end"\nauto = "base"\n'
            '[score.base]\nwhen = "game-end"\nauto = 1',
            3,
            "`base` is not worked out until after this",
        ),
        ("[reward.prize]", 3, "say what it pays"),
        ("[reward.prize]\nvp = 1", 3, "a reward cannot pay VP"),
        ("[reward.prize]\nxp = 1\nask = true\nauto = 1", 3, "cannot go with `ask`"),
        ('[end.over]\nauto = 1\nwhen = "turn-end"', 3, "`take-turns = true`"),
        ('[map]\nzones = "halves"', 3, "needs the table's size"),
        ('table = [36, 36]\n[map]\nzones = "edges"', 5, "needs a `size`"),
        ('table = [36, 36]\n[map]\nzones = "polygon"', 5, "three or more `points`"),
        ('table = [36, 36]\n[map]\nzones = { layout = "ring", size = -1 }', 5, "less than 0"),
        ('table = [36, 36]\n[map]\nzones = { layout = "halves", player = 1 }', 5, "for a circle"),
        ('[[map.markers]]\nname = "A"\n[[map.markers]]\nname = "a"', 6, "a name of its own"),
        ('[[map.markers]]\nname = "A"\nnumber = 21', 5, "1 to 20 of each marker"),
        ('[[map.markers]]\nname = "A"\nnumber = "vp"', 5, "`number`: this takes"),
        ('[[setup]]\nsay = "Go."\n[[setup]]\nask = "rating"', 6, "there is no `rating`"),
        ('[[setup]]\nsides = "pick"', 4, "name them first"),
        ('[[setup]]\nzones = "pick"', 4, "the [map] has none"),
        (GATES + '[[setup]]\nplace = "Gate"\nroll-off = "it"', 4, "a step does one thing"),
        (f'[dice.sky]\n{ROLLS}\n[[setup]]\nroll = "sky"', 6, 'needs `when = "set-up"`'),
        (f'[dice.sky]\nroll = "coin"\n{ROLLS}', 3, "`roll` takes dice"),
        ("[dice.sky]", 3, "`results` is missing"),
        ('[dice.sky]\nresults = { "1-6" = { xp = 1 } }', 3, "only with `each-player"),
        (
            '[dice.sky]\nwhen = "game-end"\neach-player = true\nresults = { "1-6" = { vp = 1 } }',
            3,
            "cannot pay VP",
        ),
        ("[ask.rating]\nleast = 5\nmost = 4", 3, "`least` is more than `most`"),
        ('[ask.rating]\ndefault = "high"', 3, "`default` will not do"),
        ('[choice.plan]\noptions = ["A"]\nunique = true', 3, "at least 2 `options`"),
        ('[choice.plan]\noptions = ["A"]\nsecret = true\nswap = true', 3, "would reveal it"),
        ("[lookup.grade]", 3, "one of `bands`, `steps` or `rows`"),
        ('[lookup.grade]\nsteps = [1]\n[score.hit]\nvp = "grade(1, 2)"', 6, "`grade(number)`"),
        ("[status.gone]\nleaves = true\nshared = true", 3, "`leaves` cannot go with"),
        # Worked games.
        (HIT + '[[example]]\nplays = ["Red hit"]\nvp = [2, 0]', 8, "gives [1, 0], not [2, 0]"),
        (
            HIT + '[[example]]\nplays = ["Red hit", "end 2 rounds"]\nwinner = "Blue"',
            8,
            'gives "Red", not "Blue". Red wins with 1 VP.',
        ),
        (HIT + '[[example]]\nwinner = "draw"', 7, "It stops at: Round 1 of 2."),
        (HIT + "xp = 1\n[[example]]\nrewards = { xp = [1, 0] }", 8, "gives [0, 0], not [1, 0]"),
        (HIT + "[[example]]\nrewards = { xp = [1, 0] }", 7, "nothing pays this"),
        (HIT + '[[example]]\nplays = ["Red hit"]', 6, "Say what this game should give"),
        (HIT + '[[example]]\nplays = [\n"Red hit",\n"Red hti",\n]', 9, "did you mean `hit`?"),
        (HIT + '[[example]]\nplays = ["hit"]', 7, "Start with the player"),
        (HIT + '[[example]]\nplays = ["Red hit hard"]', 7, "cannot place `hard`"),
        (
            HIT + 'limit = "once a game"\n[[example]]\nplays = [\n"Red hit",\n"Red hit",\n]',
            10,
            '"Red hit": Already scored this game.',
        ),
        (HIT + "[[example]]\nplayers = 3\nvp = [0, 0, 0]", 6, "cannot be played"),
        (HIT + "[[example]]\nstart = { rating = 1 }", 6, "`start` has no `rating`"),
    ],
)
def test_a_problem_in_a_block(block, line, words):
    ((found, message),) = said(read_file(file_with(block)).problems)
    assert (found, words in message) == (line, True), message


@pytest.mark.parametrize(
    ("block", "line", "words"),
    [
        ("players = 2\n[score.hit]\nvp = 1", 1, "This game cannot end"),
        ("rounds = 2\n[score.late]\nfrom-round = 3\nvp = 1", 4, "`late` may never score"),
        ('rounds = 1\n[reward.prize]\nif = "vp > 0"\nxp = 1', 4, "`prize` may never score"),
        ('rounds = 1\n[dice.sky]\nresults = { "1-2" = "A", "5+" = "B" }', 5, "for 3 and 4."),
        ('rounds = 1\n[dice.sky]\nresults = { "1-6" = "A", "7" = "B" }', 5, "can never roll 7."),
        (
            'rounds = 1\ntable = [36, 36]\n[map]\nmarkers = [{ name = "Gate", at = [18, 40] }]',
            6,
            "The Gate at [18, 40] is off the table",
        ),
        (
            'rounds = 1\ntable = [36, 36]\n[map]\nzones = { layout = "edges", size = 20 }',
            6,
            "overlap, or do not fit",
        ),
    ],
)
def test_a_warning(block, line, words):
    report = check_file(file_with(block))
    ((found, message),) = said(report.warnings)
    assert (report.problems, found, words in message) == ([], line, True), message
