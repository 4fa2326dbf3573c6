"""How two copies of one log stand to each other."""

from collections.abc import Callable
from enum import StrEnum

from rules_core.errors import InputError
from rules_core.log import Log, S


class Relation(StrEnum):
    """What their copy is to ours, closest first."""

    SAME = "same"
    EARLIER = "earlier"
    LATER = "later"
    DIVERGED = "diverged"


def compare(
    ours: Log[S], theirs: Log[S], public: Callable[[Log[S]], Log[S] | None]
) -> tuple[Relation, Log[S]]:
    """The relation, and the log that would take the place of ours.

    A copy is later only if it holds all of ours and then more, so any edit to history diverges.
    Either may have come by a link, which carries only its `public` part.
    """
    our_link, their_link = public(ours) or ours, public(theirs) or theirs
    if _begins(theirs, ours):
        return Relation.SAME if _begins(ours, theirs) else Relation.EARLIER, theirs
    if _begins(ours, theirs) or _begins(ours, their_link):
        return Relation.LATER, theirs
    if _begins(theirs, our_link):
        return Relation.SAME if _begins(our_link, theirs) else Relation.EARLIER, theirs
    if _begins(our_link, theirs):
        try:
            caught_up = ours.extended(theirs.events[len(our_link.entries) :])
        except InputError:
            return Relation.DIVERGED, theirs
        # Our secrets stay, unless they would make the new entries mean something else.
        if _story(public(caught_up) or caught_up) == _story(theirs):
            return Relation.LATER, caught_up
    return Relation.DIVERGED, theirs


def entries_in_common(ours: Log[S], theirs: Log[S]) -> int:
    pairs = enumerate(zip(ours.entries, theirs.entries, strict=False))
    shorter = min(len(ours.entries), len(theirs.entries))
    return next((index for index, (one, other) in pairs if one.line != other.line), shorter)


def _begins(part: Log[S], whole: Log[S]) -> bool:
    return _story(part) == _story(whole)[: len(part.entries) + 1]


def _story(log: Log[S]) -> list[object]:
    return [log.known_as("").header, *(entry.line for entry in log.entries)]
