"""The store whose kit the tests build."""

from rules_core.files.rulings import read_sheet
from tableside.site.settings import Settings

NAME = "Zoë's Dice & <Dens>"
SHEET = '{"format": 1, "kind": "rulings", "rulings": {"corner-award": "once-per-enemy"}}'
RULING = "Each gang scores each enemy's corner once."
SETTINGS = Settings(read_sheet(SHEET), NAME)
