import pytest

from rules_core.errors import InputError
from rules_core.tournament.entrants import Entrant
from rules_core.tournament.sign_up import read_roster, read_sheet

ROWS = [("Iron Kin", "Zoë"), ("Sump Rats", "Zoë"), ("Ash’s Own", "Sam"), ("Red Hand", "")]
GANGS = tuple(Entrant(*row) for row in ROWS)


def sheet(line="{0},{1}", header=("Gang", "Player"), end="\n"):
    return "".join(line.format(*row) + end for row in [header, *ROWS] if row)


def names(text):
    return [gang.name for gang in read_roster(text).gangs]


@pytest.mark.parametrize(
    "data",
    [
        sheet(),
        sheet("{0};{1}"),
        sheet("{0}\t{1}"),
        sheet("{1},{0}"),
        sheet('"{0}" , "{1}" '),
        sheet(",{0},Goliath,{1},"),
        sheet("| {0} | {1} |"),
        sheet(header=("GANG NAME", "player_name")),
        sheet(header=("Gang", "Name")),
        sheet(header=("Name", "Player (optional)")),
        sheet(header=("Warband", "Player")),
        f"```csv\n{sheet()}```",
        sheet(header=None),
        sheet("7\t{0}\t{1}", header=None),
        sheet(end="\r\n,\r\n"),
        sheet(end="\r"),
        "Winter Tourney, 2026\n\n" + sheet("{0};{1}"),
        "Gangs,\n" + sheet(),
        "sep=;\n" + sheet("{0};{1}"),
        sheet().replace("Red Hand,", "Red Hand,TBC"),
        sheet().replace("Iron Kin", "Iron\u00a0 Kin\u200b").replace("ë", "e\u0308"),
        *(sheet().encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
    ],
)
def test_a_roster_reads_alike_however_it_was_saved(data):
    assert read_roster(data).gangs == GANGS


@pytest.mark.parametrize("line", ["{0}", '"{0}"', "1. {0}", "- {0}", "{0},"])
def test_one_name_a_line_is_enough(line):
    assert read_roster(sheet(line, header=None)).gangs == tuple(Entrant(name) for name, _ in ROWS)


def test_a_lone_column_may_have_a_title_and_a_header():
    assert names("Winter Tourney\nGang\nA, Ltd\nB\nC\nD") == ["A, Ltd", "B", "C", "D"]


def test_odd_names_stay_as_they_were_typed():
    odd = ["Rust, Dust & Co", '"Mad" Dogs', "<b>Bold</b>", "=Iron Kin", "Gang 1", "007", "💀"]
    assert names("\n".join(odd)) == odd


def test_the_organiser_is_told_what_was_skipped():
    assert "'Winter Tourney'" in read_roster("Winter Tourney\n" + sheet()).notes[-1]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("A\nB\n\na\nC\nB", r"more than once: A \(lines 1 and 4\) and B \(lines 2 and 6\)"),
        ("A\nB\nC", "4 to 64 gangs; this roster has 3"),
        ("", "this roster has 0"),
        ("x\n" * 501, "over 500 lines"),
        (sheet() + ",Kit", "Line 6: 'Kit' has no gang"),
        (sheet() + "Rust, Dust,Kit", "Line 6, 'Rust', has more cells than the header"),
        (sheet() + "x" * 61, "Line 6.*at most 60 characters"),
        (sheet() + "Bell\x07", "Line 6.*control characters"),
        (b"PK\x03\x04", "office document.*Save the roster as CSV"),
        ('{"format": 1}', "not a roster"),
    ],
)
def test_a_bad_roster_is_refused_with_the_cause(data, message):
    with pytest.raises(InputError, match=message):
        read_roster(data)


PEOPLE = [("Ada", "Moss"), ("Ben", "Okoro"), ("Cleo", "Varga"), ("Dev", "Lund")]
FORCES = ["Rust Choir", "Vent Crawlers", "Glass Widows", "Slag Barons"]


def form(header, line):
    rows = zip(FORCES, PEOPLE, strict=True)
    lines = (line.format(gang=g, first=a, last=b, n=n) for n, (g, (a, b)) in enumerate(rows, 1))
    return "\n".join((header, *lines)).strip()


def entrants(text):
    return [(each.name, each.player) for each in read_roster(text).gangs]


@pytest.mark.parametrize(
    "text",
    [
        form(
            "Timestamp,What is your name?,What is your gang called?",
            "2026/11/0{n} 18:20:00,{first} {last},{gang}",
        ),
        form("Timestamp,Name,Your gang name", "11/{n}/2026 6:20 PM,{first} {last},{gang}"),
        form("First Name,Last Name,Gang", "{first},{last},{gang}"),
        form("Spieler;Bande", "{first} {last};{gang}"),
        form("Vorname;Nachname;Name der Bande", "{first};{last};{gang}"),
        form("Nom;Prénom;Équipe", "{last};{first};{gang}"),
        form("Nombre,Apellidos,Correo,Banda", "{first},{last},{first}@example.org,{gang}"),
        form("", '{gang},"1,2{n}0",{first} {last}'),
        form("Gang,Player,Rating", "{gang},{first} {last},1000") + "\nTotal,,4000",
    ],
)
def test_a_sign_up_sheet_gives_each_gang_with_its_player(text):
    assert entrants(text) == [(g, " ".join(p)) for g, p in zip(FORCES, PEOPLE, strict=True)]


def test_a_ticket_export_gives_the_people_who_bought_one():
    header = "Event Name,Order ID,First Name,Last Name,Email Address"
    text = form(header, "Winter Brawl,90{n},{first},{last},{first}@example.org")
    assert entrants(text) == [(" ".join(each), "") for each in PEOPLE]


def test_an_address_is_never_kept():
    text = form("", "{gang}, {first}@example.org")
    assert entrants(text) == [(each, "") for each in FORCES]
    assert "example.org" not in repr(read_sheet(text))


@pytest.mark.parametrize(
    ("text", "question"),
    [
        (form("Winter Tourney,", "{gang},{first}"), "Line 1, 'Winter Tourney', may be a title"),
        (
            form("Gang,Player,Rating", "{gang},{first},1000") + "\n,,\nEntry fee is due,,",
            "Line 7, 'Entry fee is due', may be a note",
        ),
        (form("Gang", "{gang}") + "\n2026-11-01", "Line 6.*has a date in place of a name"),
        (form("Gang", "{gang}") + "\n1250", "Line 6.*has a number in place of a name"),
        (form("Ekipa,Gracz,Punkty", "{gang},{first},{n}"), "do not say which column is which"),
    ],
)
def test_what_cannot_be_told_is_asked(text, question):
    with pytest.raises(InputError, match=question):
        read_roster(text)
