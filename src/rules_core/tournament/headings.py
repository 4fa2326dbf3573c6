"""What a sign-up sheet's headings and cells say, in English, German, French and Spanish."""

import re
from enum import Enum, auto

from rules_core.tournament.sheets import ADDRESS
from rules_core.words import likeness


class Heading(Enum):
    FORCE = auto()
    """Such as "Gang", which beside a "Name" and a "Player" holds the kind of gang."""
    FORCE_NAME = auto()
    NAME = auto()
    PLAYER = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    RATING = auto()
    OTHER = auto()
    """Known to hold nobody's name."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_FORCE = _words(
    "gang gangs team teams crew crews warband warbands squad bande banden kriegerbande mannschaft "
    "equipe equipes banda bandas pandilla equipo equipos"
)
_PLAYER = _words(
    "player players played owner participant participants attendee entrant entrants spieler "
    "spielerin teilnehmer joueur joueurs joueuse jugador jugadora jugadores participante"
)
_NAME = _words(
    "name names called nom noms nombre nombres heisst appelle appelles sappelle llama llamas"
)
_FIRST = _words("first given forename vorname prenom")
_LAST = _words("last surname family nachname familienname famille apellido apellidos")
_RATING = _words("rating wertung valeur valor")
_OTHER = _words(
    "email mail emails correo courriel address phone telefon date datum fecha time timestamp event "
    "order ticket id paid bezahlt paye pagado notes comments status club store house haus maison "
    "casa faction fraktion faccion army armee ejercito master leader type list points"
)
_FILLER = _words(
    "what whats which who is are your the of by full please enter will you be bring bringing "
    "playing and wie ist lautet der des dein deine deiner deines ihr ihre du quel est le la de "
    "ton ta votre comment tu t complet cual es el del su como se te completo"
)
_KNOWN = _FORCE | _PLAYER | _NAME | _FIRST | _LAST | _RATING | _FILLER

_NUMBER = re.compile(r"[-+#(]?[$€£]?(?!0[0-9]{1,2}$)[0-9][0-9 ,.()-]*[$€£%]?")
_MONTH = (
    r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t?ember|ober)?"
)
_DAY = r"[0-9]{1,2}(st|nd|rd|th)?"
_DATE = re.compile(
    rf"(\w+day,? )?([0-9]{{1,4}}[-/.][0-9]{{1,2}}[-/.][0-9]{{1,4}}|[0-9]{{1,2}}[:/][0-9]{{2}}"
    rf"|{_DAY}[ -]{_MONTH}|{_MONTH} {_DAY})([-0-9:,.+ /tz]|[ap]m|gmt|utc|[a-z]{{1,3}}t)*+",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    r"((grand |sub ?)?totals?|sum|summe|gesamt|insgesamt|total general|totaux|suma|count)"
    rf"( [0-9]+)?( ({'|'.join(_FORCE | _PLAYER)}))?( [0-9]+)?"
    rf"|[0-9]+ ({'|'.join(_FORCE | _PLAYER)})( (in )?total)?"
)
_TITLE = re.compile(
    r"\b(tourney|tournament|turnier|tournoi|torneo|roster|sign ?ups?|20[0-9]{2})\b|:$",
    re.IGNORECASE,
)
_GONE = _words(
    "cancelled canceled refunded withdrawn withdrew waitlist waitlisted storniert annule"
)


def heading_of(cell: str) -> Heading | None:
    """`Gang_Name (required)` is one. `Gang 1` and `The Gang` are names."""
    plain = likeness(re.sub(r"\([^()]*\)|[_/]", " ", cell))
    words = re.sub(r"(?<=gang|team|crew|band|nden|ayer|eler|irst|last|full)name", " name", plain)
    said = set(words.split())
    if said & _RATING and said <= _KNOWN:
        return Heading.RATING
    if said & _OTHER:
        return Heading.OTHER
    is_question = cell.rstrip(" *").endswith("?") and said & _NAME
    if not (said <= _KNOWN or is_question) or plain.startswith(("the ", "la ", "le ", "el ")):
        return None
    if said & _FORCE:
        return Heading.FORCE_NAME if said & _NAME else Heading.FORCE
    if bool(said & _FIRST) != bool(said & _LAST):
        return Heading.FIRST_NAME if said & _FIRST else Heading.LAST_NAME
    if said & _PLAYER:
        return Heading.PLAYER
    return Heading.NAME if said & _NAME else None


def name_in(cell: str) -> str:
    """Without the address, as in `Ada Moss <ada@example.org>`."""
    return " ".join(word for word in cell.split() if ADDRESS not in word)


def why_no_name(cell: str) -> str:
    """Such as "a date". Blank if it could be a name, as `007` could."""
    if ADDRESS in cell and not name_in(cell):
        return "an email address"
    if _DATE.fullmatch(cell):
        return "a date"
    return "a number" if _NUMBER.fullmatch(cell) else ""


def is_unknown(cell: str) -> bool:
    """Two gangs whose player is "TBC" do not have the same player."""
    return cell.casefold().strip("-–—?#. ") in ("", "n/a", "tbc", "tbd", "tba", "none", "null")


def is_yes_or_no(cell: str) -> bool:
    return likeness(cell) in _words("yes no true false paid unpaid ja nein oui non si")


def is_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(likeness(cell)))


def is_title(cell: str) -> bool:
    return bool(_TITLE.search(cell))


def has_withdrawn(cell: str) -> bool:
    return likeness(cell) in _GONE
