"""A formula in a player's words: `kill > enemy(kill)` is a sentence about two counts."""

from dataclasses import dataclass, replace

from rules_core.scenario_files import names
from rules_core.scenario_files.formula import Formula, Node
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.vocabulary import Rules, Score, When
from rules_core.words import listed

# How tightly a phrase holds together. One that is looser than its place needs brackets.
_LOOSE, _OR, _AND, _TEST, _SUM, _PRODUCT, _WORD = range(7)
_SIGNS = {"+": ("+", _SUM), "-": ("−", _SUM), "*": ("×", _PRODUCT), "/": ("÷", _PRODUCT)}
_COMPARISONS = {
    "=": ("is", "is not"),
    "==": ("is", "is not"),
    "!=": ("is not", "is"),
    "<": ("is less than", "is at least"),
    "<=": ("is at most", "is more than"),
    ">": ("is more than", "is at most"),
    ">=": ("is at least", "is less than"),
}
_AFTERWARDS = {"ceil": "rounded up", "floor": "rounded down", "abs": "ignoring any minus sign"}


@dataclass(frozen=True)
class _Phrase:
    text: str
    rank: int = _WORD
    denied: str = ""
    """Only a statement has one: it is the opposite statement."""

    def within(self, rank: int) -> str:
        return self.text if self.rank >= rank else f"({self.text})"


def _statement(subject: str, verb: str, denial: str, rest: str = "") -> _Phrase:
    return _Phrase(f"{subject} {verb} {rest}".strip(), _TEST, f"{subject} {denial} {rest}".strip())


def amount(rules: Rules, formula: Formula, *, in_a_product: bool = False) -> str:
    return _Reader(rules, formula).amount(formula.tree).within(_PRODUCT * in_a_product)


def statement(rules: Rules, formula: Formula) -> str:
    """What must be so, for the formula to be true."""
    return _Reader(rules, formula).statement(formula.tree).text


def is_a_statement(rules: Rules, formula: Formula) -> bool:
    return bool(_Reader(rules, formula).phrase(formula.tree).denied)


@dataclass(frozen=True)
class _Reader:
    rules: Rules
    formula: Formula
    you: str = "you"
    your: str = "your"

    def amount(self, node: Node) -> _Phrase:
        said = self.phrase(node)
        return _Phrase(f"1 if {said.text}", _LOOSE) if said.denied else said

    def statement(self, node: Node) -> _Phrase:
        said = self.phrase(node)
        return said if said.denied else _statement(said.within(_SUM), "is not", "is", "0")

    def phrase(self, node: Node) -> _Phrase:
        if node[0] == "number":
            number = node[1] if isinstance(node[1], int) else float(node[1])
            return _Phrase(str(number).replace("-", "−"))
        if node[0] == "dice":
            return _Phrase(f"{node[2] if node[2] > 1 else ''}D{self.formula.dice[node[1]]}")
        if node[0] == "name":
            return self._named(*node[1].split("."))
        if node[1] in _SIGNS:
            return self._sum(*node[1:])
        if node[1] in (*_COMPARISONS, "and", "or", "not"):
            return self._test(node[1], node[2], node[-1])
        return self._call(node[1], node[2:])

    def _sum(self, operator: str, left: Node, right: Node) -> _Phrase:
        sign, rank = _SIGNS[operator]
        if left == ("number", 0) and rank == _SUM:
            return _Phrase(sign + self.amount(right).within(_WORD), _PRODUCT)
        first, second = self.phrase(left), self.phrase(right)
        if operator == "*" and first.denied and second.denied:
            return self._joined("and", first, second)
        if operator == "*" and (first.denied or second.denied):
            test, value = (first, second) if first.denied else (second, first)
            return _Phrase(f"{value.within(_PRODUCT)} if {test.text}", _LOOSE)
        first, second = (
            _Phrase(f"1 if {n.text}", _LOOSE) if n.denied else n for n in (first, second)
        )
        tighter = rank + (operator in "-/")
        return _Phrase(f"{first.within(rank)} {sign} {second.within(tighter)}", rank)

    def _test(self, operator: str, left: Node, right: Node) -> _Phrase:
        if operator == "not":
            said = self.statement(left)
            return _Phrase(said.denied, _TEST if said.rank == _TEST else _LOOSE, said.text)
        if operator in ("and", "or"):
            return self._joined(operator, self.statement(left), self.statement(right))
        first, second = (self.amount(each).within(_SUM) for each in (left, right))
        return _statement(first, *_COMPARISONS[operator], second)

    def _joined(self, word: str, *parts: _Phrase) -> _Phrase:
        rank = _AND if word == "and" else _OR
        # Nobody at a table knows that `and` binds more tightly than `or`.
        text = f" {word} ".join(n.text if n.rank == rank else n.within(_TEST) for n in parts)
        return _Phrase(text, rank, f"it is not so that {text}")

    def _call(self, name: str, arguments: Node) -> _Phrase:
        if name in ("enemy", "enemies"):
            return self._of_others(name, arguments[0])
        if name == "last":
            said, when = self.phrase(arguments[0]), f"as of the last {self.rules.rounds.called}"
            text = f"{said.within(_TEST if said.denied else _WORD)} {when}"
            return _Phrase(
                text,
                said.rank if said.rank == _TEST else _WORD,
                said.denied and f"it is not so that {text}",
            )
        if name == "if":
            yes, no = (self.amount(each).within(_SUM) for each in arguments[1:])
            return _Phrase(f"{yes} if {self.statement(arguments[0]).text}, otherwise {no}", _LOOSE)
        values = [self.amount(each).within(_SUM) for each in arguments]
        if name in _AFTERWARDS:
            return _Phrase(f"{values[0]}, {_AFTERWARDS[name]}", _LOOSE)
        if name in ("min", "max"):
            word = ("low" if name == "min" else "high") + ("er" if len(values) == 2 else "est")
            return _Phrase(f"the {word} of {listed(values)}", _LOOSE)
        row = f" (in the row for {values[0]})" * (len(values) > 1)
        table = self.rules.lookup[name].name
        return _Phrase(f"the {table} table’s value for {values[-1]}{row}", _LOOSE)

    def _of_others(self, name: str, node: Node) -> _Phrase:
        theirs = replace(self, you="they", your="their").phrase(node)
        is_duel = max(self.rules.players) <= 2
        if theirs.denied and (is_duel or name == "enemy"):
            text = f"for {'your' if is_duel else 'any'} opponent, {theirs.within(_TEST)}"
            return _Phrase(text, _LOOSE, f"it is not so that, {text}")
        if theirs.denied:
            return _Phrase(f"the number of opponents of whom “{theirs.text}” is true")
        if is_duel and theirs.text.startswith("their ") and theirs.rank == _WORD:
            return _Phrase(theirs.text.replace("their", "your opponent’s", 1))
        if node[0] == "name" and theirs.text.startswith("their ") and not is_duel:
            whose = "your opponents’ " + ("highest" if name == "enemy" else "combined")
            return _Phrase(theirs.text.replace("their", whose, 1))
        how = {"enemy": "the opponent with the most", "enemies": "all your opponents, added up"}
        return _Phrase(f"for {'your opponent' if is_duel else how[name]}: {theirs.text}", _LOOSE)

    def _named(self, key: str, part: str = "", number: str = "") -> _Phrase:
        rules, you = self.rules, self.you
        if key == "held":
            marker = names.markers(rules)[part].name
            if number:
                return _statement(you, "hold", "do not hold", f"{marker} {number}")
            return _Phrase(f"{self.your} {marker} markers held")
        if part == "vp" and (paid := rules.score.get(key) or rules.group.get(key)):
            return _Phrase(f"{self.your} VP from {paid.name}")
        if key in rules.score:
            return self._counted(rules.score[key], part, number)
        if key in rules.choice:
            return _statement(you, "chose", "did not choose", rules.choice[key].options[part].name)
        if key in rules.end:
            return _statement("the game", "ended", "did not end", f"by “{rules.end[key].name}”")
        if side := next((each for each in rules.sides if slug(each) == key), None):
            return _statement(you, "play", "do not play", f"as {side}")
        return self._kept(key, part) or self._built_in(key)

    def _counted(self, score: Score, part: str, span: str) -> _Phrase:
        is_claim = not (score.when is When.ANY_TIME or score.count or score.kinds or score.auto)
        if is_claim and not part:
            return _statement(self.you, "claim", "do not claim", f"“{score.name}”")
        kind, span = (f": {score.kinds[part].name}", span) if part in score.kinds else ("", part)
        spans = {"total": " in the game", "round": f" this {self.rules.rounds.called}"}
        spans["turn"] = " in this player’s turn"
        return _Phrase(f"{self.your} “{score.name}{kind}” count{spans.get(span, '')}")

    def _kept(self, key: str, part: str) -> _Phrase | None:
        rules = self.rules
        if ask := rules.ask.get(key):
            if ask.yes_no and not part:
                return _statement(
                    f"“{ask.name}”",
                    "applies",
                    "does not apply",
                    f"to {'them' if self.you == 'they' else 'you'}" * (not ask.shared),
                )
            named = f"{'the' if ask.shared else self.your} {ask.name}"
            return (
                _statement(named, "is", "is not", ask.options[part].name)
                if part
                else _Phrase(named)
            )
        if state := rules.status.get(key):
            if state.shared:
                return _statement(f"“{state.name}”", "applies", "does not apply")
            return _statement(self.you, "are", "are not", f"marked “{state.name}”")
        if track := rules.track.get(key):
            return _Phrase(f"{'the' if track.shared else self.your} {track.name}")
        if table := rules.dice.get(key):
            return _Phrase(f"{self.your if table.each_player else 'the'} latest {table.name} roll")
        if (ruling := rules.ruling.get(key)) and ruling.options:
            reading = f"“{ruling.options[1].rstrip('.')}”"
            return _statement(f"the ruling on {ruling.name}", "is", "is not", reading)
        return _Phrase(f"the store’s number for “{ruling.name}”") if ruling else None

    def _built_in(self, key: str) -> _Phrase:
        you, your = self.you, self.your
        return {
            "count": _Phrase("the count" if you == "you" else "their count"),
            "vp": _Phrase(f"{your} VP"),
            "margin": _Phrase(f"{your} lead in VP"),
            "round": _Phrase(f"the {self.rules.rounds.called} number"),
            "players": _Phrase("the number of players"),
            "remaining": _Phrase("the number of players still in"),
            "still-in": _statement(you, "are", "are not", "still in the game"),
            "your-turn": _statement("it", "is", "is not", f"{your} turn"),
            "turn": _Phrase(f"this turn’s place in the {self.rules.rounds.called}"),
            "went-first": _statement(you, "had", "did not have", "the first turn"),
            "won": _statement(you, "won", "did not win"),
            "drew": _statement(you, "drew", "did not draw"),
            "lost": _statement(you, "lost", "did not lose"),
        }.get(key, _Phrase(f"“{key}”"))
