"""The pages of a scenario that is written as one Markdown file."""

from dataclasses import replace

from rules_core.battle.scenario import Scenario
from rules_core.scenario_files.check import Report
from rules_views.markup.markdown import literal


def scenario_of(report: Report) -> Scenario:
    """The file's scenario with its pages, ready to register. The report must have a book."""
    assert report.book
    scenario = report.book.scenario
    rules = (
        f"## {literal(rule.name)} {{#{rule.anchor}}}\n\n{literal(rule.text)}"
        for rule in scenario.rules
    )
    index = "\n\n".join([f"# {literal(scenario.title)}", *rules, "## Winning {#win}"])
    return replace(scenario, pages={"index": index})
