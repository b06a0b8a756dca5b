"""Trees, bushes and hedges, built from clumps of leaves lit from the top left."""

from math import sqrt

from ground import scatter
from pixels import CLEAR, GRIDS, SHADOW, SIDES, TILE, Picture, fill, paint, tone

Lobe = tuple[float, float, float]  # centre and radius

SUMMER = "1234567"
AUTUMN = "atuvwyz"
OAK = ((16, 8, 7), (9, 11, 6.5), (23, 11, 6.5), (7, 17, 5.8), (25, 17, 5.8), (16, 17, 7.2))


def clump(lobe: Lobe, size: int, ramp: str) -> Picture:
    """A ball of leaves: each leaf takes its tone from where it sits on the ball."""
    cx, cy, radius = lobe
    picture = fill(CLEAR, size, size)
    for y in range(size - 2, 0, -3):
        for x in range(y % 2 * 2, size, 4):
            dx, dy = (x + 0.5 - cx) / radius, (y + 0.5 - cy) / radius
            if sqrt(dx * dx + dy * dy) * radius > radius - 1.2:
                continue
            light = 0.68 - 0.13 * dx - 0.22 * dy - 0.3 * cy / size - 0.1 * (cx / size - 0.5)
            tones = "".join(tone(ramp, light + step / len(ramp)) for step in (1, 0, -1))
            picture = picture.add(GRIDS["leaf"].recolour("+=-", tones), x - 2, y - 2)
    return picture


def crown(lobes: tuple[Lobe, ...], size: int, ramp: str) -> Picture:
    picture = fill(CLEAR, size, size)
    for lobe in lobes:
        picture = picture.add(clump(lobe, size, ramp))
    return picture.crop(1, 1, size - 2, size - 2).crop(-1, -1, size, size).outlined(ramp[0])


def oak(ramp: str) -> Picture:
    trunk = fill(CLEAR, 2 * TILE, 2 * TILE).add(GRIDS["trunk"], 7, 19)
    return trunk.add(crown(OAK, 2 * TILE, ramp)).on_shadow(17, 27, 14, 5)


def fir_tier(top: int, height: int, spread: float, size: int) -> Picture:
    def ink(x: int, y: int) -> str:
        offset = x + 0.5 - size / 2
        hem = top + height - abs(offset) / spread * 2.5 + (0, 1, 0, -1)[int(abs(offset)) % 4]
        half = 1 + (y - top) / (height - 3) * (spread - 1)
        if not top <= y < hem or abs(offset) > min(half, spread):
            return CLEAR
        needles = 0.12 if (x + y // 2) % 3 == 0 else 0
        return tone("22345", 0.3 - 0.3 * offset / half + 0.3 * (y - top) / height + needles)

    return paint(ink, size, size).outlined("1")


def fir() -> Picture:
    picture = fill(CLEAR, 2 * TILE, 2 * TILE).add(GRIDS["trunk"], 7, 19)
    for top, height, spread in ((13, 13, 14), (8, 12, 11), (4, 10, 8), (1, 7, 5)):
        picture = picture.add(fir_tier(top, height, spread, 2 * TILE))
    return picture.on_shadow(17, 27, 14, 5)


def small_fir() -> Picture:
    picture = fill(CLEAR).add(Picture(("#cb#", "#cb#", ".##.")), 6, 12)
    for top, height, spread in ((5, 7, 7), (1, 7, 4.5)):
        picture = picture.add(fir_tier(top, height, spread, TILE))
    return picture.on_shadow(8.5, 13.5, 7, 2.5)


def sapling() -> Picture:
    return GRIDS["sapling"].on_shadow(8.5, 13.5, 6.5, 2.5)


def bush() -> Picture:
    return GRIDS["bush"].on_shadow(8.5, 12, 7.5, 3)


def berry_bush() -> Picture:
    return scatter(bush(), Picture(("Kv", "vu")), (4, 5), (9, 4), (7, 8), (11, 8), (4, 10))


def hedge(joins: str) -> Picture:
    """A clipped hedge that runs on towards each of "nesw" that `joins` holds."""

    def covered(x: int, y: int) -> bool:
        wide, tall = 2 <= x <= 13, 1 <= y <= 13
        if wide and tall:
            ends = ("w" if x == 2 else "e" if x == 13 else "") + ("n" if y == 1 else "s" if y == 13 else "")
            return len(ends) < 2 or any(side in joins for side in ends)
        return (tall and ("w" if x < 2 else "e") in joins) or (wide and ("n" if y < 1 else "s") in joins)

    def ink(x: int, y: int) -> str:
        if not covered(x, y):
            return SHADOW if covered(x - 1, y - 1) or covered(x - 1, y - 2) else CLEAR
        if not all(covered(x + dx, y + dy) for dx, dy in SIDES):
            return "1"
        leaf = ("+=..", "=..-", "....")[y % 8 % 3][(x + y % 8 // 3 * 3 + y // 8) % 4]
        step = {"+": 2, "=": 1, ".": 0, "-": -1}[leaf]
        if not covered(x, y + 4):
            return "23"[step > 0]
        return SUMMER[(4 if not (covered(x, y - 2) and covered(x - 2, y)) else 3) + step - (step == 2)]

    return paint(ink)
