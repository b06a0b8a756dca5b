"""The hedgehogs and their apples."""

from pixels import CLEAR, GRIDS, Picture
from tileset import Tileset

FEET = 13


def stepping(view: Picture, side: int = 0) -> Picture:
    """With the foot on the left (-1) or on the right (1) lifted."""

    def ink(x: int, y: int) -> str:
        return CLEAR if y == FEET and (x - 7.5) * side > 0 else view.at(x, y)

    return view.shaded(ink).outlined().on_shadow(8, 14, 6, 1.7)


def apple(height: int) -> Picture:
    return GRIDS["apple"].outlined().crop(0, height).on_shadow(8.5, 13.6, 4 - height / 2, 1.4)


def orchard() -> Tileset:
    tiles = Tileset("orchard")
    views = [GRIDS[name] for name in ("hedgehog", "hedgehog-north", "hedgehog-east")]
    stances = tiles.put_row(0, 0, [stepping(view) for view in views])
    sprites = tiles.properties[stances[0]] = {"sprite.north": stances[1], "sprite.east": stances[2]}
    for index, facing in enumerate(("south", "north", "east")):
        strides = tiles.put_row(2 * index, 1, [stepping(views[index], side) for side in (-1, 1)])
        tiles.animations[strides[0]] = [(tile, 110) for tile in strides]
        sprites[f"sprite.walk.{facing}"] = strides[0]

    lying, high, low = tiles.put_row(3, 0, [apple(0), apple(4), apple(2)])
    tiles.animations[high] = [(tile, 80) for tile in (high, low, lying, low)]
    tiles.properties[lying] = {"sprite.Falling": high}
    return tiles
