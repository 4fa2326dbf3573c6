"""What the browser host asks of a widget, and what a widget may ask for in return."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from htpy import Node

from rules_core.errors import InputError
from rules_core.rulings import DEFAULT_RULINGS, Rulings
from rules_core.tabletop.dice import Chance
from rules_core.tabletop.geometry import Unit
from rules_views.widgets.site import Site

Typed = Mapping[str, Sequence[str]]
"""A form as the browser sends it: the text of each field, by name."""


@dataclass(frozen=True, kw_only=True)
class Request:
    widget: str
    scenario: str = ""
    variant: str = ""
    site: Site = field(default_factory=Site)
    unit: Unit = Unit.INCHES
    store_rulings: Rulings = DEFAULT_RULINGS
    """Baked into this copy of the site."""
    device_rulings: Rulings = DEFAULT_RULINGS

    action: str = ""
    """Blank when the host only wants the widget drawn."""
    value: str = ""
    form: str = ""
    context: str = ""
    """The `data-context` around the button, so that a tap means what the screen showed."""
    typed: Typed = field(default_factory=dict)
    file: bytes | None = None
    seed: int = 0
    """Fresh from the browser for every request, so a restored snapshot cannot repeat its dice."""
    fresh_id: str = ""
    """For a new save. It is not made from the seed, which would give away secret dice."""

    memory: Mapping[str, Any] = field(default_factory=dict)
    """What this tab is showing. It survives a reload, but may be dropped at any time."""
    document: str | None = None
    """The save that is open in this widget."""
    battles: Sequence[str] = ()
    """For widgets that follow battles: the texts of saved battles, newest first."""
    offers: Sequence[Mapping[str, Any]] = ()
    """Scenarios to choose from, each an `id` and a `title`. A file's has its `rules` or its `text`,
    if the form or the memory names it."""
    folded: Sequence[str] = ()
    """The ids of the folds and overlays that are on the page, and closed."""
    error: InputError | None = None
    """Set when the action was refused, and the widget is being drawn as it was."""

    @property
    def rulings(self) -> Rulings:
        if not self.device_rulings.choices:
            return self.store_rulings  # The very object: a build watches what is read from it.
        return Rulings({**self.store_rulings.choices, **self.device_rulings.choices})

    @cached_property
    def chance(self) -> Chance:
        from random import Random  # Most taps roll nothing.

        return Random(self.seed)

    def id(self, *parts: object) -> str:
        """An element id that no other widget on the page uses."""
        return "-".join(filter(None, map(str, ("ts", self.widget, self.variant, *parts))))

    def remembering(self, **changes: object) -> dict[str, Any]:
        return {**self.memory, **changes}


@dataclass(frozen=True, kw_only=True)
class Save:
    """A document to keep. A `new` one is added beside the others and opened in `widget`."""

    widget: str
    scenario: str
    text: str
    title: str
    status: str
    finished: bool = False
    follows: str = ""
    """The host hands its widget only the saved battles that contain this text."""
    new: bool = False


@dataclass(frozen=True)
class Download:
    name: str
    type: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Change:
    """What an action does. Everything left out stays as it was."""

    memory: Mapping[str, Any] | None = None
    save: Save | None = None
    hand_over: Save | None = None
    """A new document for another widget. The host goes to its page, if this has none."""
    close: bool = False
    device_rulings: Rulings | None = None
    download: Download | None = None
    go_to: str = ""
    announce: str = ""
    """Read out by screen readers."""
    private: bool = False
    """The drawing shows a secret: it is never cached, and is covered when the page is hidden."""


class DamagedSaveError(Exception):
    """The open document cannot be read. The host sets it aside."""


class Widget:
    """`act` may raise InputError: then nothing changes, and the message is shown by its field."""

    saves: str = ""
    """What its documents are called, such as "battle", if it keeps any."""
    link_key: str = ""
    """Share makes links that end in `#KEY=CODE`."""
    follows_battles: bool = False
    offers_scenarios: bool = False
    is_in_play: bool = False
    """Used mid-game: no tap waits for a closed fold, and the host rehearses one."""

    def act(self, request: Request) -> Change:
        raise NotImplementedError

    def render(self, request: Request) -> Node:
        raise NotImplementedError
