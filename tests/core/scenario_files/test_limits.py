import pytest

from rules_core.scenario_files.check import read_file

START = "# Big\n\n```toml\ntable = [48, 48]\nrounds = 99\n[score.kill]\nvp = 1\n```\n\n"


def block(lines):
    return "```toml\n" + "\n".join(lines) + "\n```\n"


def games(count):
    """Each takes 100 steps, and its ending counts as one or two more."""
    plays = ", ".join(['"Red kill"'] * 10 + ['"end 90 rounds"'])
    return block([f"[[example]]\nplays = [{plays}]\nvp = [10, 0]"] * count)


def zones(count):
    return block(["[[map.zones]]\nlayout = 'edges'\nsize = 6"] * count)


def terms(count):
    return block(["[terms]", *(f"t{n} = '{'x' * 500}'" for n in range(count))])


def grid(width):
    rows = ", ".join(f"{row} = {list(range(width if row == 0 else 1))}" for row in range(100))
    return block(["[lookup.haul]", f"rows = {{ {rows} }}"])


@pytest.mark.parametrize(
    ("make", "within", "beyond", "cause"),
    [
        (lambda n: "word\n\n" * n, 1999, 2000, "2,000 lines"),
        (lambda n: "|a" * n + "\n" + "|-" * n + "\n" + "a\n" * n, 44, 45, "table cells"),
        (lambda n: "> > > > a\n" * n, 499, 500, "2,000 lines"),
        (lambda n: "*" * n, 7999, 8000, "8,000 signs"),
        (lambda n: "[a](b) " * n, 1000, 1001, "1,000 links"),
        (terms, 59, 60, "30,000 characters"),
        (grid, 19, 20, "2,000 values"),
        (zones, 8, 9, "16 zones"),
        (games, 10, 12, "1,200 steps"),
    ],
)
def test_each_limit_is_an_ordinary_problem(make, within, beyond, cause):
    """The title is one line and one sign."""
    assert read_file(START + make(within)).problems == []
    [problem] = read_file(START + make(beyond)).problems
    assert cause in problem.message
