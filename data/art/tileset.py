"""A sheet of tiles, and its description in Tiled's TSX format."""

from dataclasses import dataclass, field
from pathlib import Path

from pixels import CLEAR, TILE, Picture, fill

COLUMNS = 8
Properties = dict[str, bool | int | float]


@dataclass
class WangSet:
    """Lets Tiled's terrain brush choose tiles. Sides and corners run clockwise from the top."""

    name: str
    kind: str
    colours: list[tuple[str, str]]
    tiles: dict[int, tuple[int, ...]] = field(default_factory=dict)

    def xml(self) -> list[str]:
        lines = [f'  <wangset name="{self.name}" type="{self.kind}" tile="-1">']
        for name, colour in self.colours:
            lines.append(f'   <wangcolor name="{name}" color="{colour}" tile="-1" probability="1"/>')
        for tile, sides in sorted(self.tiles.items()):
            lines.append(f'   <wangtile tileid="{tile}" wangid="{",".join(map(str, sides))}"/>')
        return [*lines, "  </wangset>"]


def property_xml(name: str, value: bool | int | float) -> str:
    kind, text = type(value).__name__, str(value).lower() if isinstance(value, bool) else f"{value:g}"
    return f'   <property name="{name}" type="{kind}" value="{text}"/>'


@dataclass
class Tileset:
    name: str
    tiles: dict[int, Picture] = field(default_factory=dict)
    properties: dict[int, Properties] = field(default_factory=dict)
    classes: dict[int, str] = field(default_factory=dict)
    animations: dict[int, list[tuple[int, int]]] = field(default_factory=dict)  # tiles and milliseconds
    wang_sets: list[WangSet] = field(default_factory=list)

    def put(self, column: int, row: int, picture: Picture, properties: Properties | None = None) -> int:
        """Places a picture of one or more tiles, and returns the id of the first."""
        for down in range(picture.height // TILE):
            for across in range(picture.width // TILE):
                tile = (row + down) * COLUMNS + column + across
                self.tiles[tile] = picture.crop(across * TILE, down * TILE)
                if properties:
                    self.properties[tile] = properties
        return row * COLUMNS + column

    def put_row(
        self, column: int, row: int, pictures: list[Picture], properties: Properties | None = None
    ) -> list[int]:
        return [self.put(column + i, row, picture, properties) for i, picture in enumerate(pictures)]

    def sheet(self) -> Picture:
        rows: list[str] = []
        for first in range(0, max(self.tiles) + 1, COLUMNS):
            tiles = [self.tiles.get(first + column, fill(CLEAR)).rows for column in range(COLUMNS)]
            rows += ("".join(parts) for parts in zip(*tiles))
        return Picture(tuple(rows))

    def tile_xml(self, tile: int) -> list[str]:
        start = f' <tile id="{tile}"' + (f' type="{self.classes[tile]}"' if tile in self.classes else "")
        lines: list[str] = []
        if tile in self.properties:
            rows = (property_xml(name, value) for name, value in sorted(self.properties[tile].items()))
            lines += ["  <properties>", *rows, "  </properties>"]
        if tile in self.animations:
            rows = (f'   <frame tileid="{frame}" duration="{time}"/>' for frame, time in self.animations[tile])
            lines += ["  <animation>", *rows, "  </animation>"]
        return [f"{start}>", *lines, " </tile>"] if lines else [f"{start}/>"]

    def xml(self, sheet: Picture) -> str:
        lines = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            f'<tileset version="1.10" tiledversion="1.10.2" name="{self.name}" tilewidth="{TILE}"'
            f' tileheight="{TILE}" tilecount="{sheet.height // TILE * COLUMNS}" columns="{COLUMNS}">',
            f' <image source="{self.name}.png" width="{sheet.width}" height="{sheet.height}"/>',
        ]
        for tile in sorted({*self.properties, *self.classes, *self.animations}):
            lines += self.tile_xml(tile)
        if self.wang_sets:
            lines += [" <wangsets>", *(line for each in self.wang_sets for line in each.xml()), " </wangsets>"]
        return "\n".join([*lines, "</tileset>", ""])

    def write(self, folder: Path) -> None:
        sheet = self.sheet()
        (folder / f"{self.name}.png").write_bytes(sheet.png())
        (folder / f"{self.name}.tsx").write_bytes(self.xml(sheet).encode())
