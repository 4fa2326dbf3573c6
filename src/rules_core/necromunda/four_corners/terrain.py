"""The three passes in which players take turns with the terrain."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TerrainPass:
    """Each player, in priority order, takes one of the `options`."""

    name: str
    options: tuple[str, ...]
    may_pass: bool = True
    may_repeat: bool = False
    rolls: bool = False


TERRAIN_PASSES = (
    TerrainPass(
        "Build",
        ("place 1 large piece", "place 2 medium pieces", "place 3 small pieces"),
        may_pass=False,
        may_repeat=True,
    ),
    TerrainPass(
        "Connect",
        (
            "move 1 piece that is already on the table",
            "add 1 link between structures or levels (a ladder, walkway, gantry or the like)",
        ),
    ),
    TerrainPass("Finish", ("add 1 ladder", "add D3 railings", "add D3 scatter pieces"), rolls=True),
)
