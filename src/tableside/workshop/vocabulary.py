"""The keys of a scenario file as plain values, for the editor's completion."""

import json
from collections.abc import Mapping
from dataclasses import Field
from typing import Any, get_args, get_origin

from rules_core.battle.awards import Currency
from rules_core.scenario_files import keys
from rules_core.scenario_files.vocabulary import Reward, Rules, Thing


def described() -> dict[str, Any]:
    """Each kind of table with its keys. `widgets/workshop/completion.js` declares the shape."""
    tables: dict[str, Any] = {}
    waiting: list[Any] = [Rules]
    for record in waiting:
        fields = keys.keys_of(record)
        own = {name: _key(name, field, record) for name, field in fields.items()}
        tables[record.__name__] = _currencies(record) | own
        for field in fields.values():
            if (inner := field.metadata["kind"].inner) and inner not in waiting:
                waiting.append(inner)
    return {"top": Rules.__name__, "tables": tables}


def _currencies(record: Any) -> dict[str, Any]:
    if "pays" not in record.__dataclass_fields__:
        return {}
    paid = (each for each in Currency if record is not Reward or each is not Currency.VP)
    return {each.value: {"about": f"The {each.label} that it pays."} for each in paid}


def _key(name: str, field: Field[Any], record: type) -> dict[str, Any]:
    kind = field.metadata["kind"]
    key: dict[str, Any] = {"about": field.metadata["about"].replace("`", "")}
    if kind.words:
        key["words"] = [word if kind is keys.FLAG else json.dumps(word) for word in kind.words]
    if kind.inner:
        is_named = get_origin(field.type) is Mapping or keys.Band in get_args(field.type)
        is_list = not is_named and get_origin(field.type) is tuple
        key |= {"table": kind.inner.__name__, "holds": "one"}
        if is_named or is_list:
            key["holds"] = "named" if is_named else "list"
        # Terms, options and results are short, so they share one heading.
        has_own = is_named and record is Rules and kind.inner is not Thing
        key["heading"] = f"{name}.NAME" if has_own else name
    return key
