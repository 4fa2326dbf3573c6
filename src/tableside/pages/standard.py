"""The pages that are alike for every scenario or game, and so are written only here."""

import json
from collections.abc import Mapping

import yaml

from rules_core.battle.scenario import Scenario
from rules_core.game import Game
from rules_views.markup.markdown import literal

_BEFORE_THE_BATTLE = {"generator": "Generate a battle {#generate}", "setup": "Set up {#set-up}"}
_ANY_BATTLE = {"tally": "Score {#score}", "rulings": "Store rulings {#store-rulings}"}


def play(scenario: Scenario) -> str:
    name = scenario.name_in_a_sentence or scenario.title
    sections = {key: each for key, each in _BEFORE_THE_BATTLE.items() if key in scenario.widgets}
    first = "Generate a battle" if "generator" in sections else "Follow the set-up"
    skip = f"{first}, or go straight to the [score](#score) if you have already deployed. "
    secrets = ": secrets show only when you ask to see them" if scenario.without_secrets else ""
    about = f"Set up {name} one step at a time, then keep the score."
    meta = {"title": f"Play {name}", "description": about if sections else f"Score {name}."}
    sections = {**sections, **_ANY_BATTLE}
    if not scenario.rulings:
        del sections["rulings"]
    return with_front_matter(
        meta,
        f"# Play {literal(name)}",
        f"One phone is enough for the whole table{secrets}. "
        + (skip if sections.keys() & _BEFORE_THE_BATTLE else "")
        + "Every tap is saved on this device. The [full rules](index.md) are a tap away.",
        *(f"## {heading}\n\n{{{{ widget {key} }}}}" for key, heading in sections.items()),
    )


def glossary(game: Game, *, compares: bool) -> str:
    """It `compares` scenarios if the game has several."""
    return with_front_matter(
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


def with_front_matter(meta: Mapping[str, object], *blocks: str) -> str:
    # YAML refuses the subclass of str that holds a right-to-left name.
    plain = json.loads(json.dumps(meta))
    return f"---\n{yaml.safe_dump(plain, sort_keys=False)}---\n" + "\n\n".join(blocks) + "\n"
