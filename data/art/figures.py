"""Characters from each side, walking and floating."""

from pixels import CLEAR, GRIDS, TILE, Picture, fill

KNEE = 13


def views(name: str) -> list[Picture]:
    """Facing south, north and east."""
    return [GRIDS[name], GRIDS[f"{name}-north"], GRIDS[f"{name}-east"]]


def grounded(figure: Picture) -> Picture:
    return figure.on_shadow(8, 14.2, 6.5, 2)


def strides(figure: Picture) -> list[Picture]:
    """With the left foot lifted, and the right."""

    def lifted(columns: range) -> Picture:
        return figure.shaded(lambda x, y: figure.at(x, y + (y >= KNEE and x in columns)))

    return [grounded(lifted(columns)) for columns in (range(4, 8), range(8, 12))]


def ghost(ramp: str, eyes: str) -> list[Picture]:
    """Two frames of a ghost in three tones, dark to light."""
    return [
        GRIDS[name].recolour("lmn", ramp).add(GRIDS[f"eyes-{eyes}"], 4, down).on_shadow(8, 15, 5, 1.2)
        for name, down in (("ghost", 5), ("ghost-sway", 6))
    ]


def bare_eyes(facing: str) -> Picture:
    """What is left of a ghost that has been eaten."""
    eyes = GRIDS[f"eyes-{facing}"].crop(0, 0, 10, 4)
    return fill(CLEAR, TILE, TILE).add(eyes, 4, 5).outlined("o")
