"""Runs inside the shipped runtime, with a stand-in for the little of pytest that cases use."""

import json
import re
import sys
from contextlib import contextmanager
from importlib import import_module
from types import SimpleNamespace

import entry


@contextmanager
def raises(kind, match=""):
    caught = SimpleNamespace()
    try:
        yield caught
    except kind as error:
        caught.value = error
        assert re.search(match, str(error)), f"{match!r} is not in {error}"  # noqa: PT017
    else:
        raise AssertionError(f"{kind.__name__} was not raised")


class Row(tuple):
    pass


def parametrize(names, rows, ids=None):
    names = [name.strip() for name in names.split(",")] if isinstance(names, str) else names
    rows = [row if len(names) > 1 or isinstance(row, Row) else [row] for row in rows]

    def decorate(test):
        earlier = getattr(test, "cases", [{}])
        test.cases = [case | dict(zip(names, row, strict=True)) for case in earlier for row in rows]
        return test

    return decorate


def run_cases(modules):
    sys.path.append("/project")
    mark = SimpleNamespace(parametrize=parametrize)
    sys.modules["pytest"] = SimpleNamespace(raises=raises, mark=mark, param=lambda *a, **_: Row(a))
    passed = {}
    for module in modules:
        passed[module] = 0
        for name, test in vars(import_module(module)).items():
            if name.startswith("test_"):
                for arguments in getattr(test, "cases", [{}]):
                    test(**arguments)
                    passed[module] += 1
    return passed


def main(job):
    job = json.loads(job)
    if "cases" in job:
        return json.dumps(run_cases(job["cases"])).encode()
    with open("/project/requests.json") as file:  # noqa: PTH123
        requests = json.load(file)
    return json.dumps([entry.answer(request.encode()).decode() for request in requests]).encode()
