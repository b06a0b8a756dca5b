"""Grass, and the earth, water and paving that are cut into it."""

from math import sqrt

from pixels import CLEAR, GRIDS, SHADOW, TILE, Picture, fill, paint

# Which of the top left, top right, bottom left and bottom right corners are not grass.
Corners = tuple[bool, ...]

# How far an edge strays from straight, pixel by pixel. It repeats with the tiles, so they join.
RAGGED = (0, 0, 1, 1, 0, -1, 0, 0, 1, 0, 0, -1, -1, 0, 1, 0)
GENTLE = (0, 0, 0, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, 0, 0, 0)


def scatter(base: Picture, stamp: Picture, *places: tuple[int, int]) -> Picture:
    for x, y in places:
        base = base.add(stamp, x, y)
    return base


def dash(colours: str) -> Picture:
    return Picture((colours,))


GRASS = scatter(fill("5"), Picture(("6.", ".4")), (3, 3), (11, 10))
EARTH = scatter(fill("g"), dash("hh"), (2, 3), (11, 7)).add(Picture(("hh.", "FFF")), 5, 12).add(dash("F"), 12, 1)
WATER = scatter(fill("q"), Picture((".rr.", "r..r")), (2, 3)).add(dash("ppp"), 9, 11)
POST = Picture((".##.", "#ed#", "#dc#", "#cb#", ".##."))


def grasses() -> list[Picture]:
    return [
        GRASS,
        scatter(fill("5"), GRIDS["blade"], (9, 2), (3, 10)),
        scatter(fill("5"), GRIDS["tuft"], (2, 4), (9, 10)),
        scatter(fill("5"), GRIDS["clover"], (8, 2), (2, 7), (9, 11)),
    ]


def flowers() -> list[Picture]:
    flower, bloom = GRIDS["flower"], GRIDS["bloom"]
    return [
        scatter(fill("5"), flower, (1, 2), (9, 5), (4, 10)),
        scatter(fill("5"), flower.recolour("ny", "yw"), (8, 1), (2, 6), (10, 10)),
        scatter(fill("5"), flower.recolour("ny", "vz"), (2, 2), (9, 8)).add(GRIDS["blade"], 2, 11),
        scatter(fill("5"), bloom.recolour("ny", "sp"), (9, 2), (3, 9)),
    ]


def depth(corners: Corners, x: int, y: int, verge: float, wobble: tuple[int, ...]) -> float:
    """How far a pixel lies inside the cut; negative on the grass, which is `verge` wide."""
    if all(corners):
        return TILE
    px, py = x + 0.5, y + 0.5
    offsets = ((px, py), (TILE - px, py), (px, TILE - py), (TILE - px, TILE - py))
    cut = [offset for offset, inside in zip(offsets, corners) if inside]
    kept = [offset for offset, inside in zip(offsets, corners) if not inside]
    if len(cut) == 2 and corners[0] != corners[3]:
        level = corners[0] == corners[1]
        return kept[0][1] - verge + wobble[x % TILE] if level else kept[0][0] - verge + wobble[y % TILE]
    stray = (wobble[x % TILE] + wobble[y % TILE]) / 2
    if len(cut) == 1:
        return TILE - verge - length(*cut[0]) + stray
    return min(length(*offset) for offset in kept) - verge + stray


def length(dx: float, dy: float) -> float:
    # Past the tile's border the edge runs straight on, as it does in the next tile.
    dx, dy = max(dx, 0), max(dy, 0)
    return sqrt(dx * dx + dy * dy)


def worn(corners: Corners, floor: Picture, shade: str) -> Picture:
    """A floor that lies a little below the grass."""

    def ink(x: int, y: int) -> str:
        here, above, left = (depth(corners, x - dx, y - dy, 4, RAGGED) for dx, dy in ((0, 0), (0, 1), (1, 0)))
        if here > 0:
            return shade if above <= 0 or left <= 0 else floor.at(x, y)
        if here > -1:
            return "6" if above > 0 else "4"
        return GRASS.at(x, y)

    return paint(ink)


def earth(corners: Corners) -> Picture:
    """Each shape has its grit in other places, so that a long path shows less of a pattern."""
    shift = sum(5 * index + 3 for index, inside in enumerate(corners) if inside)
    return worn(corners, paint(lambda x, y: EARTH.at((x + shift) % TILE, (y + 3 * shift) % TILE)), "f")


def paving(corners: Corners) -> Picture:
    return worn(corners, GRIDS["paving"], "k")


def water(corners: Corners) -> Picture:
    """Water below a bank, whose earth shows on the far side."""

    def ink(x: int, y: int) -> str:
        def inside(rise: int) -> float:
            return depth(corners, x, y - rise, 3, GENTLE)

        if inside(0) <= 0:
            return "6" if inside(0) > -1 else GRASS.at(x, y)
        if inside(0) <= 1:
            return "3"
        for rise, colour in enumerate(("b", "cbcc"[x % 4], "b", "s", "p", "p"), 1):
            if inside(rise) <= 1:
                return colour
        if inside(0) <= 2:
            return "s"
        return "r" if inside(0) <= 3.3 else WATER.at(x, y)

    return paint(ink)


def bridge_across() -> Picture:
    """Three tiles from bank to bank, with the river drawn in so that no solid tile need lie below."""
    river = fill(CLEAR, 3 * TILE)
    for column, corners in enumerate(((False, True) * 2, (True,) * 4, (True, False) * 2)):
        river = river.add(water(corners), column * TILE)
    deck = paint(lambda x, y: "#ec#"[y] if y < 4 else ("eddc"[x % 4] + "ec#,")[max(0, y - 11)], 3 * TILE)
    deck = deck.add(fill(SHADOW, 3 * TILE, 1), 0, 4)
    return scatter(river.add(deck), POST, *((x, y) for x in (0, 22, 44) for y in (0, 11)))


def bridge_along() -> Picture:
    river = fill(CLEAR, TILE, 3 * TILE)
    for row, corners in enumerate(((False, False, True, True), (True,) * 4, (True, True, False, False))):
        river = river.add(water(corners), 0, row * TILE)
    deck = paint(lambda x, y: ("#e#" + "eddc"[y % 4] * 10 + "#d#")[x], TILE, 3 * TILE)
    deck = deck.add(fill(SHADOW, 1, 3 * TILE), 3, 0)
    return scatter(river.add(deck), POST, *((x, y) for x in (0, 12) for y in (0, 21, 43)))
