"""Walls, towers, roofs and fences."""

from math import sqrt

from pixels import CLEAR, GRIDS, OUTLINE, SHADOW, TILE, Picture, fill, paint, tone

# A wall that ends on its right stops here, to leave room for its shadow.
WALL_END = 13


def wall_top(joins: str) -> Picture:
    """A walk between battlements, open towards each of "nesw" that `joins` holds."""

    def covered(x: int, y: int) -> bool:
        across = 0 <= x <= WALL_END or ("w" if x < 0 else "e") in joins
        if 0 <= y < TILE:
            return across
        return 0 <= x <= WALL_END and ("n" if y < 0 else "s") in joins

    def inset(x: int, y: int) -> int:
        rings = range(1, 4)
        corners = ((-1, -1), (1, -1), (-1, 1), (1, 1))
        return next((r for r in rings if not all(covered(x + dx * r, y + dy * r) for dx, dy in corners)), 4)

    def gap(x: int, y: int) -> bool:
        level = not (covered(x, y - 3) and covered(x, y + 3))
        return (x if level else y) % 8 in (5, 6, 7)

    def ink(x: int, y: int) -> str:
        if not covered(x, y):
            return SHADOW if y > 1 or "n" in joins else CLEAR
        if inset(x, y) == 1:
            return OUTLINE
        if inset(x, y) < 4:
            return "j" if gap(x, y) else "n" if inset(x - 1, y - 1) == 1 else "m"
        if inset(x, y - 1) < 4 or inset(x - 1, y) < 4:
            return "i" if inset(x, y - 1) < 4 and not gap(x, y - 1) else "j"
        return "N" if y % 4 == 3 or (x + y // 4 * 4) % 8 == 7 else "k"

    return paint(ink)


def wall_face(joins: str = "we") -> Picture:
    face = GRIDS["bricks"]
    if "w" not in joins:
        face = face.add(fill(OUTLINE, 1, 13))
    if "e" not in joins:
        face = fill(SHADOW).add(face.crop(0, 0, WALL_END, 13)).add(fill(OUTLINE, 1, 13), WALL_END)
    return face


def tower() -> Picture:
    """A round tower under a pointed roof, two tiles by three."""

    def bulge(offset: float, radius: float) -> float:
        return sqrt(max(0, 1 - offset * offset / (radius * radius)))

    def stone(x: int, y: int) -> str:
        offset = x + 0.5 - TILE
        row = y - round(4 * bulge(offset, 15))
        if abs(offset) > 15 or not 18 <= row <= 40:
            return CLEAR
        mortar = row % 4 == 0 or (x + row // 4 * 3) % 6 == 0
        light = 0.72 - abs(offset + 5) / 48 - 0.2 * mortar - 0.25 * (row < 25)
        return tone("ijklm", light)

    def roof(x: int, y: int) -> str:
        offset, half = x + 0.5 - TILE, min(15, 0.6 + (y - 1) * 0.74)
        if y < 1 or abs(offset) > half or y > 21 + 5 * bulge(offset, 15):
            return CLEAR
        row = int(y - half / 3 * bulge(offset, half))
        seam = row % 4 == 1 or (x + row // 4 * 2) % 4 == 0 and row % 4 == 0
        return tone("tuvw", 0.86 - abs(offset / half + 0.45) * 0.4 - 0.25 * seam)

    body = paint(stone, 2 * TILE, 3 * TILE).outlined().add(GRIDS["window"], 7, 29)
    return body.add(paint(roof, 2 * TILE, 3 * TILE).outlined()).on_shadow(16, 42, 16, 6)


def roof() -> Picture:
    """Three tiles by two; the middle column repeats."""
    width, height = 3 * TILE, 2 * TILE
    end = 2 * TILE + WALL_END

    def ink(x: int, y: int) -> str:
        if x > end:
            return SHADOW if y > 1 else CLEAR
        if x in (0, end) or y in (0, height - 1):
            return OUTLINE
        if x in (1, 2, end - 2, end - 1):
            return "d" if x in (1, end - 2) else "b"
        if 8 <= y <= 11:
            return "tedb"[y - 8]
        shingle = GRIDS["shingles"].at(x % TILE, y % TILE)
        return shingle.translate(str.maketrans("wvu", "vut")) if y < 8 else shingle

    return paint(ink, width, height)


def fence(joins: str) -> Picture:
    rail, upright = GRIDS["rail"], GRIDS["upright-rail"]
    picture = fill(CLEAR)
    if "w" in joins:
        picture = picture.add(rail.crop(0, 0, 8))
    if "e" in joins:
        picture = picture.add(rail.crop(8, 0, 8), 8)
    if "n" in joins:
        picture = picture.add(upright.crop(0, 0, TILE, 8))
    picture = picture.add(GRIDS["post"])
    return picture.add(upright, 0, 7) if "s" in joins else picture
