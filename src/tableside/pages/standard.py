"""The pages that are alike for every scenario or game, and so are written only here."""

from collections.abc import Mapping
from typing import Any, Self

from rules_core.battle.scenario import Scenario
from rules_core.game import Game
from rules_views.markup.markdown import literal

_BEFORE_THE_BATTLE = {
    "generator": ("generate", "Generate a battle"),
    "setup": ("set-up", "Set up"),
}


class Written(str):
    """A page's Markdown, with what a file would have as its front matter."""

    meta: dict[str, Any]

    @classmethod
    def of(cls, meta: Mapping[str, Any], *blocks: str) -> Self:
        page = cls("\n\n".join(blocks) + "\n")
        page.meta = dict(meta)
        return page


def stages_of(scenario: Scenario) -> dict[str, tuple[str, str]]:
    """The widgets of its Play page, each with an anchor and a title."""
    stages = {key: each for key, each in _BEFORE_THE_BATTLE.items() if key in scenario.widgets}
    stages["tally"] = ("score", "Score")
    return stages | ({"rulings": ("store-rulings", "Store rulings")} if scenario.rulings else {})


def play(scenario: Scenario) -> str:
    """widgets/site/stages.js shows one of its stages at a time."""
    name = scenario.name_in_a_sentence or scenario.title
    stages = stages_of(scenario)
    before = stages.keys() & _BEFORE_THE_BATTLE
    secrets = ": secrets show only when you ask to see them" if scenario.without_secrets else ""
    about = f"Set up {name} one step at a time, then keep the score."
    links = " ".join(f"[{title}](#{anchor})" for anchor, title in stages.values())
    return Written.of(
        {"title": f"Play {name}", "description": about if before else f"Score {name}."},
        f"# Play {literal(name)}",
        '<div class="ts-stages" id="play" markdown="1">',
        f"One phone is enough for the whole table{secrets}. Every tap is saved on this device, "
        "and the [rules](index.md){data-rules=1} are a tap away. "
        + "Already deployed? [Skip the set-up](#score)." * bool(before)
        + "\n{.ts-welcome}",
        *(_stage(widget, *stage) for widget, stage in stages.items()),
        f"{links}\n{{.ts-stage-links data-search-exclude=1}}",
        "</div>",
    )


def _stage(widget: str, anchor: str, title: str) -> str:
    is_aside = widget == "rulings"
    blocks = (
        f'<div data-stage="{anchor}"{" data-aside=1" * is_aside} markdown="1">',
        f"## {title} {{#{anchor}}}",
        "[Back to the game](#play)" * is_aside,
        f"{{{{ widget {widget} }}}}",
        "</div>",
    )
    return "\n\n".join(filter(None, blocks))


def glossary(game: Game, *, compares: bool) -> str:
    """It `compares` scenarios if the game has several."""
    return Written.of(
        {"title": "Glossary"},
        f"# {literal(game.title)} glossary",
        (
            "What each term means, where the rules use it, and how the scenarios differ. "
            if compares
            else "What each term means, and where the rules use it. "
        )
        + "A definition that names no scenario is our own reminder of a core rule, so the "
        f"rulebook has the last word. {game.terms_credit}".strip(),
        "{{ glossary }}",
    )
