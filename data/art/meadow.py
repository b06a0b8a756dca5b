"""The rabbits, the foxes and the clover."""

from pixels import GRIDS, Picture
from tileset import Tileset


def pose(name: str, rise: int = 0) -> Picture:
    """Lifted off its shadow by `rise` pixels."""
    return GRIDS[name].outlined().crop(0, rise).on_shadow(8, 14.2, 5.5, 1.7)


def put_animal(tiles: Tileset, row: int, name: str, time: int) -> int:
    """Three views, each with a second frame in mid-bound."""
    views = tiles.put_row(0, row, [pose(name), pose(f"{name}-north"), pose(f"{name}-east")])
    bounds = tiles.put_row(3, row, [pose(name, 1), pose(f"{name}-north", 1), pose(f"{name}-leap")])
    sprites = tiles.properties[views[0]] = {"sprite.north": views[1], "sprite.east": views[2]}
    for facing, view, bound in zip(("south", "north", "east"), views, bounds, strict=True):
        tiles.animations[bound] = [(bound, time), (view, time)]
        sprites[f"sprite.walk.{facing}"] = bound
    return views[0]


def wildlife() -> Tileset:
    tiles = Tileset("wildlife")
    put_animal(tiles, 0, "rabbit", 170)
    fox = put_animal(tiles, 1, "fox", 130)
    tiles.properties[fox]["sprite.Sleep"] = tiles.put(6, 1, pose("fox-asleep"))
    tiles.put(6, 0, GRIDS["clover-patch"].outlined("2"))
    return tiles
