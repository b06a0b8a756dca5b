"""The monkey, its box and bananas, and the room that they are in."""

from math import atan2, hypot, pi

import figures
from pixels import CLEAR, GRIDS, OUTLINE, SHADOW, TILE, Picture, fill, paint
from tileset import Properties, Tileset

SOLID: Properties = {"solid": True}


def pose(name: str) -> Picture:
    return GRIDS[name].outlined()


def mirrored(picture: Picture) -> Picture:
    return Picture(tuple(row[::-1] for row in picture.rows))


def floor(shift: int) -> Picture:
    """Pale boards, whose ends `shift` moves along."""

    def ink(x: int, y: int) -> str:
        along = (x + shift + y // 4 * 7) % 32
        if y % 4 == 3 or along == 0:
            return "F"
        return "h" if y % 4 == 0 and along % 13 < 6 else "g"

    return paint(ink)


def wall() -> Picture:
    """Three tiles high: a beam, striped paper, and panels."""

    def ink(x: int, y: int) -> str:
        if y < 6:
            return "#dccb#"[y]
        if y < 33:
            stripe = x % 8 in (3, 4)
            return ("2" if stripe else "3") if y < 8 else "4" if stripe else "6" if (x % 8, y % 6) == (0, 3) else "5"
        if y < 37 or y > 44:
            return "#edb"[y - 33] if y < 37 else "dba"[y - 45]
        return "c" if x % 8 in (0, 7) or y == 37 else "a" if x % 8 == 1 or y == 38 else "b"

    return paint(ink, TILE, 3 * TILE)


def window() -> Picture:
    """Two tiles by two, with the jungle outside."""

    def view(x: int, y: int) -> str:
        if x in (15, 16) or y == 18:
            return "m" if x == 16 else "n"
        if min(hypot(x - cx, y - cy) for cx, cy in ((8, 27), (14, 28), (22, 25))) < 6:
            return "3" if (x + 2 * y) % 5 == 0 else "2"
        return "s" if hypot((x - 10) / 2, y - 14) < 1.8 or y > 21 else "r"

    def ink(x: int, y: int) -> str:
        if y in (27, 28) and 3 <= x <= 28:
            return "n" if y == 27 else "l"
        if not (5 <= x <= 26 and 9 <= y <= 26):
            return CLEAR
        return view(x, y) if 6 < x < 25 and 10 < y else "n" if x < 7 or y < 11 else "m"

    return paint(ink, 2 * TILE, 2 * TILE).outlined().with_drop_shadow()


def beam(upright: bool) -> Picture:
    """The top of a side wall, or of the near one."""
    across = "#dcbbbbbbbbbbaa#"
    return paint(lambda x, y: across[x if upright else y])


def rug(ramp: str, letter: str) -> Picture:
    """Three tiles by three: an oval in three tones, dark to light, and its letter below it."""

    def ink(x: int, y: int) -> str:
        across, along = (x + 0.5 - 24) / 22, (y + 0.5 - 24) / 14
        reach = hypot(across, along)
        stitch = int(atan2(along, across) / pi * 14 + 14) % 2 == 0
        if reach > 1:
            return CLEAR
        if reach > 0.9:
            return ramp[0]
        if 0.66 < reach < 0.78:
            return "n" if stitch else ramp[2]
        return ramp[2] if 0.3 < reach < 0.4 else ramp[1]

    sign = GRIDS[f"letter-{letter}"].recolour("n", ramp[0])
    return paint(ink, 3 * TILE, 3 * TILE).with_drop_shadow().add(sign, 21, 40)


def rope() -> Picture:
    """Four tiles high: it hangs from the beam, and passes the wall's shadow."""

    def ink(x: int, y: int) -> str:
        if not (3 <= y <= 56 and 6 <= x <= 9):
            return SHADOW if 48 <= y < 51 else CLEAR
        return OUTLINE if x in (6, 9) else "e" if (x + y) % 3 else "c"

    return paint(ink, TILE, 4 * TILE).add(fill("k", 4, 2).add(fill("m", 3, 1)), 6, 2)


def put_monkey(tiles: Tileset) -> None:
    views = [pose(name) for name in ("monkey", "monkey-north", "monkey-east")]
    stances = tiles.put_row(0, 0, [figures.grounded(view) for view in views])
    sprites: Properties = {"sprite.north": stances[1], "sprite.east": stances[2]}

    def animate(state: str, column: int, row: int, frames: list[Picture], time: int) -> None:
        ids = tiles.put_row(column, row, frames)
        tiles.animations[ids[0]] = [(tile, time) for tile in ids]
        sprites[f"sprite.{state}"] = ids[0]

    for index, facing in enumerate(("south", "north", "east")):
        animate(f"walk.{facing}", 2 * index, 1, figures.strides(views[index]), 130)
    animate("Shove.east", 6, 1, figures.strides(pose("monkey-pushing")), 200)
    climbing, eating = pose("monkey-climbing"), pose("monkey-eating")
    animate("Scramble", 3, 0, [climbing, mirrored(climbing)], 160)
    animate("eat", 5, 0, [eating, eating.add(GRIDS["monkey"].crop(5, 7, 6, 3), 5, 7)], 260)
    sprites["sprite.grasp"] = tiles.put(7, 0, pose("monkey-reaching"))
    tiles.properties[stances[0]] = sprites


def room() -> Tileset:
    tiles = Tileset("room")
    put_monkey(tiles)
    tiles.put_row(0, 2, [GRIDS["crate"].with_drop_shadow(), pose("bananas"), floor(0), floor(TILE)])
    tiles.put_row(4, 2, [beam(upright=True), beam(upright=False)], SOLID)
    tiles.put(6, 2, fill(CLEAR).add(fill(SHADOW, TILE, 3)))
    tiles.put(0, 3, rug("opq", "a"))
    tiles.put(3, 3, rug("PQR", "b"))
    tiles.put(0, 6, rug("tuv", "c"))
    tiles.put(6, 3, wall(), SOLID)
    tiles.put(7, 3, rope())
    tiles.put(3, 6, window())
    return tiles
