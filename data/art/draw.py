#!/usr/bin/env python3
"""Writes the sample tilesets here and into every example that uses them."""

from collections.abc import Callable

import buildings
import figures
import ground
import meadow
import monkey
import orchard
import plants
import villagers
from pixels import GRIDS, HERE, Picture, fill
from tileset import COLUMNS, Properties, Tileset, WangSet

FACINGS = ("south", "north", "east")

SOLID: Properties = {"solid": True}
LOW: Properties = {"solid": True, "see-through": True}
SLOW: Properties = {"cost": 3.0}

GRASS, DIRT, WATER, PAVING = 1, 2, 3, 4
GROUND_COLOURS = [("Grass", "#74b04c"), ("Dirt", "#d8ae70"), ("Water", "#469cd0"), ("Paving", "#b6aca4")]

# A patch, an island and the two diagonals. Digits: top left, top right, bottom left, bottom right.
TRANSITIONS = ("0001 0011 0010 1110 1101", "0101 1111 1010 1011 0111", "0100 1100 1000 1001 0110")

# The sides on which each piece of a wall or a fence joins the next.
JOINS = ("es esw sw s", "nes nesw nsw ns", "ne new nw n", "e ew w -")


def put_transitions(
    tiles: Tileset,
    row: int,
    colour: int,
    draw: Callable[[ground.Corners], Picture],
    properties: Properties | None = None,
) -> None:
    for down, line in enumerate(TRANSITIONS):
        for column, digits in enumerate(line.split()):
            corners = tuple(digit == "1" for digit in digits)
            tile = tiles.put(column, row + down, draw(corners), properties)
            nw, ne, sw, se = (colour if inside else GRASS for inside in corners)
            tiles.wang_sets[0].tiles[tile] = (0, ne, 0, se, 0, sw, 0, nw)


def put_joins(
    tiles: Tileset, column: int, row: int, wang: WangSet, draw: Callable[[str], Picture], properties: Properties
) -> None:
    tiles.wang_sets.append(wang)
    for down, line in enumerate(JOINS):
        for across, joins in enumerate(line.split()):
            tile = tiles.put(column + across, row + down, draw(joins), properties)
            if joins != "-":
                wang.tiles[tile] = tuple(int(side in joins) for side in "n.e.s.w.")


def standing(*names: str) -> list[Picture]:
    return [GRIDS[name].with_drop_shadow() for name in names]


def put_ground(tiles: Tileset) -> None:
    wang = WangSet("Ground", "corner", GROUND_COLOURS)
    tiles.wang_sets.append(wang)
    for tile in tiles.put_row(0, 0, ground.grasses()):
        wang.tiles[tile] = (0, GRASS) * 4
    tiles.put_row(4, 0, ground.flowers())

    put_transitions(tiles, 1, DIRT, ground.earth)
    earth, grass, water = ground.EARTH, fill("5"), fill("q")
    tiles.put_row(5, 1, [earth.add(GRIDS["pebbles"]), grass.add(GRIDS["pebbles"]), grass.add(GRIDS["mushrooms"])])
    tiles.put_row(5, 2, [earth.add(GRIDS["mud"]), grass.add(GRIDS["mud"]), grass.add(GRIDS["tall-grass"])], SLOW)
    tiles.put(5, 3, ground.bridge_across())

    put_transitions(tiles, 4, WATER, ground.water, LOW)
    tiles.put_row(5, 4, [water, ground.scatter(water, ground.dash("rssr"), (8, 4), (2, 11))], LOW)
    tiles.put_row(5, 5, [water.add(GRIDS["lily"]), water.add(GRIDS["lotus"])], LOW)
    wet_stones = GRIDS["stones"].outlined("r")
    tiles.put_row(5, 6, [water.add(GRIDS["reeds"]), water.add(wet_stones)], LOW)
    tiles.put(7, 4, ground.bridge_along())

    put_transitions(tiles, 7, PAVING, ground.paving)
    paving = GRIDS["paving"]
    tiles.put_row(5, 7, [paving.add(GRIDS["crack"]), paving.add(GRIDS["moss"]), GRIDS["cobbles"]])
    tiles.put(5, 8, GRIDS["planks"])


def put_nature(tiles: Tileset) -> None:
    tiles.put(0, 10, plants.oak(plants.SUMMER), SOLID)
    tiles.put(2, 10, plants.oak(plants.AUTUMN), SOLID)
    tiles.put(4, 10, plants.fir(), SOLID)
    tiles.put_row(6, 10, [plants.sapling(), plants.small_fir()], SOLID)
    tiles.put_row(6, 11, [plants.bush(), plants.berry_bush()], SOLID)
    tiles.put_row(6, 8, standing("rock", "stones"), SOLID)
    tiles.put_row(5, 9, standing("sign", "stump", "log"), SOLID)


def put_buildings(tiles: Tileset) -> None:
    tiles.put_row(0, 12, standing("crate", "barrel", "sacks", "hay", "well", "brazier", "chest", "open-chest"), SOLID)
    put_joins(tiles, 0, 13, WangSet("Wall", "edge", [("Wall", "#938b93")]), buildings.wall_top, SOLID)
    put_joins(tiles, 4, 13, WangSet("Fence", "edge", [("Fence", "#cc9250")]), buildings.fence, LOW)
    face = buildings.wall_face()
    tiles.put_row(0, 17, [buildings.wall_face(joins) for joins in ("e", "we", "w", "")], SOLID)
    tiles.put_row(4, 17, [face.add(GRIDS[name]) for name in ("torch", "banner", "window", "door")], SOLID)
    tiles.put(0, 18, buildings.roof(), SOLID)
    tiles.put(3, 18, buildings.roof().recolour("tuvw", "Popq"), SOLID)
    tiles.put(6, 18, buildings.tower(), SOLID)
    tiles.put(0, 20, face.add(GRIDS["ivy"]), SOLID)
    doorway = GRIDS["door"].recolour("abcd", "####").add(fill("#", 10, 7), 3, 5)
    tiles.put(1, 20, face.add(doorway))
    tiles.put(2, 20, GRIDS["stall"].with_drop_shadow(), SOLID)
    tiles.put_row(4, 20, standing("cabbages", "pumpkin"), SLOW)


def terrain() -> Tileset:
    tiles = Tileset("terrain")
    put_ground(tiles)
    put_nature(tiles)
    put_buildings(tiles)
    return tiles


def put_moves(tiles: Tileset, row: int, front: int, views: list[Picture]) -> None:
    """Gives the tile `front` its sprites: standing views, and two strides for each of them."""
    stances = [front, *tiles.put_row(0, row, [figures.grounded(view) for view in views[1:]])]
    tiles.properties[front] = {"sprite.north": stances[1], "sprite.east": stances[2]}
    for index, facing in enumerate(FACINGS):
        left, right = tiles.put_row(2 + 2 * index, row, figures.strides(views[index]))
        tiles.animations[left] = [(tile, 110) for tile in (left, stances[index], right, stances[index])]
        tiles.properties[front][f"sprite.walk.{facing}"] = left


def characters() -> Tileset:
    tiles = Tileset("characters")
    hero, guard, thief = (figures.views(name) for name in ("hero", "guard", "thief"))
    walkers = [hero, guard, [view.recolour("opqr", "tuvw") for view in guard], thief]
    cast = [*(views[0] for views in walkers), GRIDS["shopkeeper"], GRIDS["slime"]]
    tiles.put_row(0, 0, [figures.grounded(figure) for figure in cast])
    tiles.put_row(6, 0, [GRIDS["flag"].on_shadow(6, 14.5, 5.5, 1.6), GRIDS["coin"].on_shadow(8, 14.5, 4, 1.2)])
    for front, views in enumerate(walkers):
        put_moves(tiles, front + 1, front, views)

    tiles.put(0, 5, GRIDS["key"].with_drop_shadow())
    tiles.put(1, 5, GRIDS["counter"], LOW)
    tiles.classes[tiles.put(2, 5, GRIDS["gate"], LOW)] = "gate"
    tiles.classes[tiles.put(3, 5, GRIDS["open-gate"])] = "open_gate"
    return tiles


def put_ghost(tiles: Tileset, column: int, row: int, ramp: str, eyes: str) -> int:
    first, second = tiles.put_row(column, row, figures.ghost(ramp, eyes))
    tiles.animations[first] = [(first, 220), (second, 220)]
    return first


def maze() -> Tileset:
    tiles = Tileset("maze")
    put_joins(tiles, 0, 0, WangSet("Hedge", "edge", [("Hedge", "#428444")]), plants.hedge, SOLID)
    tiles.put_row(4, 0, [fill("g"), ground.EARTH, GRIDS["paving"]])
    tiles.classes[tiles.put(7, 0, GRIDS["ghost-gate"], LOW)] = "gate"
    for column, name in enumerate(("pellet", "power-pellet"), 4):
        tiles.classes[tiles.put(column, 1, GRIDS[name].with_drop_shadow(), {"radius": 0.2})] = name.replace("-", "_")
    put_ghost(tiles, 6, 1, "PPQ", "afraid")
    tiles.put_row(4, 2, [figures.bare_eyes(facing) for facing in FACINGS])

    for row, ramp in enumerate(("uvw", "RKn", "pqr", "xyz"), 4):
        south, north, east = (put_ghost(tiles, 2 * i, row, ramp, facing) for i, facing in enumerate(FACINGS))
        tiles.properties[south] = {"sprite.north": north, "sprite.east": east}
    return tiles


def put_loop(tiles: Tileset, first: int, frames: list[Picture], time: int) -> int:
    row, column = divmod(first, COLUMNS)
    tiles.animations[first] = [(tile, time) for tile in tiles.put_row(column, row, frames)]
    return first


def village() -> Tileset:
    tiles = Tileset("village")
    tiles.put_row(3, 0, [plants.berry_bush(), plants.bush(), plants.sapling(), *standing("stump", "stones")], LOW)
    tiles.put_row(0, 1, standing("workbench", "brushwood"), LOW)
    tiles.put(2, 1, GRIDS["stakes"])
    cold = put_loop(tiles, 12, villagers.hearth("smoke"), 400)
    tiles.properties[cold] = {**LOW, "sprite.Burning": put_loop(tiles, 14, villagers.hearth("flame"), 150)}

    for front, outfit in enumerate(villagers.OUTFITS):
        views, row = villagers.views(*outfit), 2 + 3 * front
        tiles.put(front, 0, figures.grounded(views[0]))
        put_moves(tiles, row, front, views)
        loops = [(job, villagers.working(views[2], tool), time) for job, tool, time in villagers.JOBS]
        loops += [("Carry", villagers.carrying(views[2]), 160), ("Doze", villagers.dozing(views[0]), 700)]
        for index, (job, frames, time) in enumerate(loops):
            first = put_loop(tiles, (row + 1) * COLUMNS + 2 * index, frames, time)
            tiles.properties[front][f"sprite.{job}"] = first
            if job != "Doze":
                tiles.properties[front][f"sprite.{job}.east"] = first
    return tiles


def main() -> None:
    for draw, examples in (
        (terrain, ("apprentice", "first-path", "foragers", "guard", "meadow", "tactician", "tag", "village")),
        (characters, ("apprentice", "first-path", "guard", "maze-chase", "tactician", "tag", "village")),
        (maze, ("maze-chase",)),
        (meadow.wildlife, ("meadow",)),
        (monkey.room, ("monkey",)),
        (orchard.orchard, ("foragers",)),
        (village, ("village",)),
    ):
        tiles = draw()
        starter = [HERE, HERE.parent / "games" / "night-watch"] if draw in (terrain, characters) else []
        for folder in (*starter, *(HERE.parent / "examples" / name for name in examples)):
            tiles.write(folder)


if __name__ == "__main__":
    main()
