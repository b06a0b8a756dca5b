"""Pictures whose pixels are letters of the palette, and their way into PNG files."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
TILE = 16
CLEAR = "."
OUTLINE = "#"
SHADOW = ","
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


@dataclass(frozen=True)
class Picture:
    """Rows of palette letters. Every operation returns a new picture."""

    rows: tuple[str, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def at(self, x: int, y: int) -> str:
        inside = 0 <= x < self.width and 0 <= y < self.height
        return self.rows[y][x] if inside else CLEAR

    def shaded(self, ink: Callable[[int, int], str]) -> Picture:
        return paint(ink, self.width, self.height)

    def add(self, top: Picture, left: int = 0, down: int = 0) -> Picture:
        def ink(x: int, y: int) -> str:
            above, below = top.at(x - left, y - down), self.at(x, y)
            if above == SHADOW and below != CLEAR:
                return DARKER.get(below, below)
            return below if above == CLEAR else above

        return self.shaded(ink)

    def crop(self, left: int, top: int, width: int = TILE, height: int = TILE) -> Picture:
        return paint(lambda x, y: self.at(left + x, top + y), width, height)

    def recolour(self, old: str, new: str) -> Picture:
        table = str.maketrans(old, new)
        return Picture(tuple(row.translate(table) for row in self.rows))

    def outlined(self, colour: str = OUTLINE) -> Picture:
        def ink(x: int, y: int) -> str:
            touches = any(self.at(x + dx, y + dy) != CLEAR for dx, dy in SIDES)
            return colour if touches and self.at(x, y) == CLEAR else self.at(x, y)

        return self.shaded(ink)

    def on_shadow(self, cx: float, cy: float, rx: float, ry: float) -> Picture:
        """Stands the picture on an elliptical shadow."""

        def ink(x: int, y: int) -> str:
            across, along = (x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry
            return SHADOW if across * across + along * along <= 1 else CLEAR

        return self.shaded(ink).add(self)

    def with_drop_shadow(self) -> Picture:
        """Adds the shadow of the lower half, with the sun at the top left."""

        def ink(x: int, y: int) -> str:
            cast = self.at(x - 1, y - 1) != CLEAR or self.at(x, y - 1) != CLEAR
            return SHADOW if cast and y >= self.height // 2 else CLEAR

        return self.shaded(ink).add(self)

    def png(self) -> bytes:
        lines = b"".join(b"\0" + b"".join(PALETTE[ink] for ink in row) for row in self.rows)
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0)
        chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(lines, 9), b"IEND")
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
            for chunk in chunks
        )


def paint(ink: Callable[[int, int], str], width: int = TILE, height: int = TILE) -> Picture:
    return Picture(tuple("".join(ink(x, y) for x in range(width)) for y in range(height)))


def fill(colour: str, width: int = TILE, height: int = TILE) -> Picture:
    return Picture((colour * width,) * height)


def tone(ramp: str, level: float) -> str:
    """The colour of a dark-to-light ramp at a level from 0 to 1."""
    return ramp[max(0, min(len(ramp) - 1, int(level * len(ramp))))]


def read_palette() -> dict[str, bytes]:
    lines = (HERE / "palette.txt").read_text(encoding="utf-8").splitlines()
    colours = {line[0]: bytes.fromhex(line.split()[1].ljust(8, "f")) for line in lines}
    return {CLEAR: bytes(4), **colours}


def read_grids(path: Path) -> Iterator[tuple[str, Picture]]:
    """Each paragraph is a line of names, with their grids side by side below it."""
    for paragraph in path.read_text(encoding="utf-8").strip().split("\n\n"):
        for name, *rows in zip(*(line.split() for line in paragraph.splitlines()), strict=True):
            if len({len(row) for row in rows}) != 1:
                raise SystemExit(f"{path}: the rows of {name} differ in length")
            yield name, Picture(tuple(rows))


PALETTE = read_palette()
RAMPS = ("1234567", "abcde", "fgh", "ijklmn", "kML", "opqrs", "tuvw")
DARKER = {light: dark for ramp in RAMPS for dark, light in zip(ramp, ramp[1:])}
GRIDS = dict(grid for path in sorted(HERE.glob("grids/*.txt")) for grid in read_grids(path))
