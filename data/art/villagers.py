"""The workers of the example `village`, at each of their jobs, and their fire."""

import figures
from pixels import CLEAR, GRIDS, Picture, fill

# A hat, then the colours of the shirt and the scarf.
OUTFITS = (("straw-hat", "34xy"), ("headscarf", "mnuv"), ("cap", "vwQR"))

# The name of a tree's node, what is held while it runs, and the milliseconds of each of its two frames.
JOBS = (
    ("Swing", "axe", 250),
    ("Hammer", "hammer", 160),
    ("Angle", "rod", 600),
    ("Roast", "spit", 500),
    ("Gather", "reach", 280),
    ("Eat", "bowl", 300),
)


def views(hat: str, clothes: str) -> list[Picture]:
    return [view.recolour("pquv", clothes).add(GRIDS[hat]) for view in figures.views("hero")]


def working(side: Picture, tool: str) -> list[Picture]:
    """Facing east, and standing back to make room for the tool."""

    def frame(name: str) -> Picture:
        held = fill(CLEAR).add(GRIDS[name], 8, 1)
        rim = held.recolour("n", CLEAR).outlined().add(held) if tool == "rod" else held.outlined()
        return side.crop(2, 0).add(rim).on_shadow(6.5, 14.2, 6, 2)

    return [frame(f"{tool}-up"), frame(f"{tool}-down")]


def carrying(side: Picture) -> list[Picture]:
    return [stride.add(GRIDS["carried-log"], 0, down) for stride, down in zip(figures.strides(side), (8, 9))]


def dozing(front: Picture) -> list[Picture]:
    """Sitting, with the eyes shut."""
    lids = Picture(("SSSSSS", "##SS##"))
    seated = fill(CLEAR).add(front.crop(0, 13), 0, 13).add(front.add(lids, 5, 6).crop(0, 0, 16, 13), 0, 2)
    return [figures.grounded(seated).add(GRIDS["snore"], 12, down) for down in (1, 0)]


def hearth(above: str) -> list[Picture]:
    return [GRIDS["hearth"].with_drop_shadow().add(GRIDS[name], 4, 2) for name in (above, f"{above}-sway")]
