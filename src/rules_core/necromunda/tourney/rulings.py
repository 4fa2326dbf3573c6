from rules_core.rulings import Ruling

RULINGS: tuple[Ruling, ...] = ()
