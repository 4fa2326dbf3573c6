"""What an edit would change, shown before it is made."""

from collections.abc import Iterable, Iterator

import htpy as h

from rules_core.battle import Battle, report
from rules_core.battle.consequences import Affected, Consequences, Shift, consequences
from rules_core.battle.progress import standing
from rules_core.files.battles import read_battle
from rules_core.log import Edit, Log
from rules_core.words import counted, signed
from rules_views.markup.boxes import box
from rules_views.markup.parts import button, heading, notice
from rules_views.mending import players
from rules_views.mending.choosing import CANCEL, frame
from rules_views.mending.mend import ADD, CORRECT, REMOVE, RENAME, Mend
from rules_views.widgets.messages import Request

_WORDS = {
    ADD: ("Add this?", "Add it"),
    CORRECT: ("Correct it to this?", "Correct it"),
    REMOVE: ("Remove this?", "Remove it"),
    RENAME: ("Change the players?", "Change them"),
}


def seal(log: Log[Battle]) -> str:
    """Names what a preview showed, so that an edit is never made on the strength of an old one."""
    return str(log.trail(len(log.entries)))


def render(request: Request, log: Log[Battle], mend: Mend, edit: Edit) -> h.Node:
    # New names would make every entry read differently, and hide the changes that matter.
    renamed = edit.header and players.renaming_only(edit, log.state).applied(log, read_battle)
    outcome = consequences(renamed or log, edit)
    after = outcome.after.state
    title, verb = _WORDS[mend.kind]
    if outcome.dropped:
        verb += f" and drop {counted(len(outcome.dropped), 'entry', 'entries')}"
    others = list(_others((renamed or log).state, outcome))
    body = [
        not edit.header
        and notice(box("b", _subject(log, mend, edit, outcome)), _shifts(after, outcome.own)),
        _dropped(outcome),
        _scores(log.state, after),
        heading("What else changes") if others else None,
        box("ul.ts-changes", [box("li", each) for each in others]) if others else None,
        not (others or outcome.dropped) and box("p", "Nothing else changes."),
    ]
    confirm = button(verb, "mend", seal(log), style="primary", id=request.id("mend"))
    back = mend.kind != REMOVE and button("Back", "choose-again")
    return frame(request, "preview", title, mend.key, body, confirm, back, CANCEL)


def done(log: Log[Battle], mend: Mend, edit: Edit, outcome: Consequences) -> str:
    """What stands beside Undo once the edit is made."""
    if mend.kind == RENAME:
        return "Changed the players"
    verb = {ADD: "Added", CORRECT: "Corrected", REMOVE: "Removed"}[mend.kind]
    return f"{verb} entry {mend.index + 1}: {_subject(log, mend, edit, outcome)}"


def _subject(log: Log[Battle], mend: Mend, edit: Edit, outcome: Consequences) -> str:
    if mend.kind == REMOVE:
        return log.entries[mend.index].description
    new = outcome.after.entries[edit.index : edit.index + len(edit.events)]
    return ". ".join(entry.description for entry in new)


def _dropped(outcome: Consequences) -> h.Node:
    lines = [
        box("li", box("b", f"Entry {each.index + 1}: {each.description}"), box("p", each.reason))
        for each in outcome.dropped
    ]
    lead = box("p", "The rules would no longer allow these, so they would be dropped:")
    return notice(lead, box("ul.ts-changes", lines), warning=True) if lines else None


def _scores(before: Battle, after: Battle) -> h.Node:
    def totals(player: int) -> Iterator[h.Node]:
        was = standing(before, player)
        for at, (unit, now) in enumerate(standing(after, player).items()):
            if was.get(unit, now) != now:
                yield box("b", f"{was[unit]} → {now} {unit}")
            elif at == 0:
                yield box("span", f"{now} {unit}")

    rows = [
        box("div", box("dt.ts-name", after.name(p)), box("dd", list(totals(p))), data_player=p)
        for p in after.players
    ]
    return box("dl.ts-new-scores", rows)


def _others(before: Battle, outcome: Consequences) -> Iterator[h.Node]:
    after = outcome.after.state
    if before.situation != after.situation:
        yield ["The battle stands at ", box("b", after.situation), f", not {before.situation}."]
    if after.finished and report.headline(before) != report.headline(after):
        was = before.finished and box("p", f"It was: {report.headline(before)}")
        yield ["The result: ", box("b", report.headline(after)), was]
    yield from (_affected(after, each) for each in outcome.affected)
    if outcome.overall:
        yield ["Over the whole battle:", _shifts(after, outcome.overall)]


def _affected(battle: Battle, entry: Affected) -> h.Node:
    return [
        f"Entry {entry.index + 1}: {entry.was}",
        entry.now != entry.was and box("p", "Becomes: ", box("b", entry.now)),
        _shifts(battle, entry.shifts),
    ]


def _shifts(battle: Battle, shifts: Iterable[Shift]) -> h.Node:
    return [
        box(
            "p.ts-shift",
            f"{battle.name(each.player)} ",
            box("b", f"{signed(each.amount)} {each.currency.label}"),
            f": {each.rule}",
            data_player=each.player,
        )
        for each in shifts
    ]
