"""The `new` and `check` commands."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from rules_core.errors import InputError
from rules_core.scenario_files.check import Report, check_file, read_file
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.reading import Problem, Source
from rules_core.words import counted, tidy
from tableside.errors import BuildError, ReportedError
from tableside.pages.from_file import clashes
from tableside.site import scenario_files

STARTER = Path(__file__).with_name("starter.md")


def new(options: argparse.Namespace) -> None:
    title = tidy(options.title)
    text = f"# {title}\n" + STARTER.read_text(encoding="utf-8").partition("\n")[2]
    report = read_file(text)
    if not slug(title):
        raise InputError("The title needs a letter or a digit.")
    for problem in report.problems or clashes(report):
        raise InputError(f"That title will not do. {problem.message}")
    out: Path = options.out or Path(f"{slug(title)}.md")
    out = out / f"{slug(title)}.md" if out.is_dir() else out
    out.parent.mkdir(parents=True, exist_ok=True)
    try:
        with out.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise InputError(f"{out} is there already. Give --out another name.") from None
    print(f"Wrote {out}. Edit it, then run: tableside check {out}")


def check(options: argparse.Namespace) -> None:
    reports = [(path, _checked(path)) for path in options.files]
    if options.json:
        print(json.dumps([_as_json(*each) for each in reports], ensure_ascii=False, indent=1))
    else:
        print("\n".join(line for each in reports for line in _as_lines(*each)))
    if any(report.problems for _, report in reports):
        raise ReportedError


def _checked(path: Path) -> Report:
    try:
        report = check_file(scenario_files.bytes_of(path))
    except BuildError as error:
        return Report(Source([]), problems=[Problem(1, str(error))])
    if report.book:
        report.problems += clashes(report)
    return report


def _as_json(path: Path, report: Report) -> dict[str, object]:
    return {
        "file": str(path),
        "id": report.id or None,
        "examples": len(report.rules.example),
        "problems": [asdict(each) for each in report.problems],
        "warnings": [asdict(each) for each in report.warnings],
    }


def _as_lines(path: Path, report: Report) -> list[str]:
    lines = [scenario_files.located(path, each) for each in report.problems]
    lines += [scenario_files.located(path, each, "warning: ") for each in report.warnings]
    if report.problems:
        return [*lines, f"{path}: {counted(len(report.problems), 'problem')}."]
    games = counted(len(report.rules.example), "worked game")
    return [*lines, f"{path}: {report.id} is ready to play. {games} passed."]
