"""A scenario as a value: everything that pages, tallies and tournaments need to know of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules_core.battle.awards import VP, Currency, Rule, Verdict
from rules_core.battle.events import BattleEvent, Events
from rules_core.battle.moves import Panel
from rules_core.battle.setup import Setup
from rules_core.battle.starting import Start
from rules_core.battle.state import Battle
from rules_core.game import Game, Term
from rules_core.parts.endings import MostPoints
from rules_core.parts.rounds import Rounds
from rules_core.rulings import Ruling, Table
from rules_core.tabletop.geometry import Battlefield


@dataclass(frozen=True, kw_only=True, eq=False)
class Scenario:
    id: str
    """Its folder in the site, and its name in saved files."""
    game: Game
    title: str
    name_in_a_sentence: str = ""
    """If its title would read badly after a verb."""
    player_counts: tuple[int, ...]
    tables: Mapping[int, Battlefield] = field(default_factory=dict)
    """The usual table for each number of players."""
    currencies: tuple[Currency, ...] = (VP,)
    rulings: tuple[Ruling, ...] = ()
    needed_tables: tuple[Table, ...] = ()
    """Those of the rulings that the score depends on, and the text does not give."""
    rules: tuple[Rule, ...] = ()
    rounds: Rounds = field(default_factory=Rounds)
    win: Callable[[Any], Verdict | None] = field(default_factory=MostPoints)
    """Names the winner of a finished battle that no ending has decided."""
    by_vp: Callable[[Sequence[str], Sequence[int]], Verdict | None] = Verdict.most_points
    """The same for a result that is typed as names and VP. None if they cannot tell."""

    setup: type[Setup]
    start: Callable[["Scenario", int], Start] = Start
    """The questions that start a battle for so many players."""
    battle: type[Battle] = Battle
    events: tuple[type[BattleEvent[Any]], ...]
    moves: Callable[[Any], Iterable[Panel]]
    """What can happen now, in playing order. Asked after the end too."""
    without_secrets: Callable[[Any, Events], tuple[Setup, Events]] | None = None
    """The set-up and events that a share link may carry."""
    carried: Mapping[str, Any] | None = None
    """A scenario file's rules, which each of its saves carries."""
    was_corrected: bool = False
    """Whether an earlier release scored these rules wrongly, so may have saved what they bar."""

    widgets: Mapping[str, object] = field(default_factory=dict)
    """Its own calculators, by name. One given as `module:NAME` is imported only when shown."""
    fragments: object = None
    """What its pages take from the code, given in the same way."""
    pages: Mapping[str, str] = field(default_factory=dict)
    """The Markdown of any pages that are not files, by name. `index` is its rules."""
    terms: tuple[Term, ...] = ()
    """Any that are not in its terms.yml."""

    @property
    def full_title(self) -> str:
        """Two games have a Four Corners."""
        return f"{self.game.title}: {self.title}"
