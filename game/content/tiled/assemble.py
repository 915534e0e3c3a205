"""Layers and markers, from what pytmx makes of the normalised map."""

from dataclasses import replace
from itertools import groupby
from typing import Any

import numpy as np

from game.content import limits
from game.content.tiled.marker import Marker
from game.content.tiled.normalise import Normalised, Setting
from game.content.tiled.parser import pytmx
from game.content.tiled.records import Frame, Grid, Layer, Placed, Point, Sprite
from game.content.tiled.shapes import bounds, corners, rounded, turned
from game.content.tiled.tilesets import find_tile


class Assembly:
    def __init__(self, source: Normalised) -> None:
        self._source = source
        self._map = pytmx.TiledMap(invert_y=False)
        self._map.filename = ""
        self._map.parse_xml(source.document)
        # pytmx renumbers tiles, one number for each way a tile is flipped.
        self._tiles = {own: (gid, flips) for gid, uses in self._map.gidmap.items() for own, flips in uses}
        self.layers: list[Layer] = []
        self.markers: list[Marker] = []
        for parsed in sorted(self._map.layers, key=lambda layer: layer.id):
            setting = source.settings[parsed.id]
            layer = Layer(setting.name, setting.properties, setting.when)
            try:
                if isinstance(parsed, pytmx.TiledObjectGroup):
                    layer = replace(layer, objects=self._objects(parsed, setting))
                elif isinstance(parsed, pytmx.TiledImageLayer):
                    layer = replace(layer, grid=self._picture(setting), picture=setting.picture)
                elif setting.visible:
                    layer = replace(layer, grid=self._grid(parsed, setting))
            except ValueError as error:
                raise ValueError(f"layer “{setting.name}”: {error}") from error
            if setting.visible:
                self.layers.append(layer)
        for kind, most in limits.MARKERS_OF_A_KIND.items():
            limits.at_most([it.kind for it in self.markers].count(kind), most, f"{kind} objects")

    def _grid(self, parsed: Any, setting: Setting) -> Grid:
        cells = np.array(parsed.data, np.uint32)
        cells.flags.writeable = False
        sprites = {key: self._sprite(key, setting) for key in np.unique(cells).tolist() if key}
        step = self._source.step
        boxes = [sprite.box for sprite in sprites.values()]
        reach = max((max(-x, -y, x + w - step[0], y + h - step[1]) for x, y, w, h in boxes), default=0)
        return Grid(cells, sprites, setting.offset, step, max(0, reach) + 1, self._map.renderorder)

    def _picture(self, setting: Setting) -> Grid:
        assert setting.picture
        size = setting.picture.size
        origin, counts = list(setting.offset), [1, 1]
        for axis in (0, 1):
            if setting.repeats[axis]:
                origin[axis] = origin[axis] % size[axis] - size[axis]
                counts[axis] = self._source.size[axis] // size[axis] + 2
        limits.at_most(counts[0] * counts[1], limits.CELLS, "repeats of the picture")
        frames = (Frame(setting.picture, (0, 0, *size)),)
        sprite = Sprite(frames, (0, 0, *size), tint=setting.tint, opacity=setting.opacity)
        cells = np.broadcast_to(np.uint32(1), (counts[1], counts[0]))
        return Grid(cells, {1: sprite}, (origin[0], origin[1]), size, 1)

    def _sprite(self, key: int, setting: Setting, parsed_object: Any = None) -> Sprite:
        """A tile in a cell, placed by the cell's top left; or as an object, placed by its anchor."""
        gid, (flip_x, flip_y, transposed) = self._tiles[key]
        tileset, index = find_tile(self._source.tilesets, gid)
        frames = tileset.frames(index)
        own_width, own_height = tileset.still(index).area[2:]
        width, height = map(float, self._source.step if tileset.fits_grid else (own_width, own_height))
        x, y, rotation = 0.0, self._source.step[1] - height, 0.0
        if parsed_object is not None:
            width, height = abs(parsed_object.width) or own_width, abs(parsed_object.height) or own_height
            x, y, rotation = -width * tileset.anchor[0], -height * tileset.anchor[1], parsed_object.rotation
            limits.check_picture(width, height, "a stretched tile")
        if tileset.keeps_aspect:
            scale = min(width / own_width, height / own_height)
            x, y = x + (width - own_width * scale) / 2, y + (height - own_height * scale) / 2
            width, height = own_width * scale, own_height * scale
        x, y = x + tileset.offset[0] * width / own_width, y + tileset.offset[1] * height / own_height
        if transposed:
            y, width, height = y + height - width, height, width
        box = x, y, width, height
        return Sprite(frames, box, flip_x, flip_y, transposed, rotation, setting.tint, setting.opacity)

    def _objects(self, group: Any, setting: Setting) -> tuple[Placed, ...]:
        drawn = []
        for each in group:
            extras = self._source.object_extras[int(each.key)]
            x, y = each.x + setting.offset[0], each.y + setting.offset[1]
            visible = setting.visible and bool(each.visible)
            box = 0.0, 0.0, each.width, each.height
            if each.gid in self._tiles:
                faded = replace(setting, opacity=setting.opacity * extras.opacity)
                sprite = self._sprite(each.gid, faded, each)
                box = sprite.box
                if visible:
                    drawn.append(Placed(sprite, x, y))
            vertices = vars(each).get("points", ())
            own = [(limits.number(px) - each.x, limits.number(py) - each.y) for px, py in vertices]
            kind = each.type.strip().lower()
            curved = extras.curve and kind == "room"
            curve = rounded(extras.curve, each.width, each.height) if curved else []
            placed = turned(own or curve or corners(box), each.rotation, (x, y))
            upright_box = not own and not curve and each.rotation % 90 == 0
            outline = () if upright_box or self._source.literal else _shortened(placed)
            shape = *bounds(placed), tuple(placed) if own else ()
            details = extras.properties, setting.when, visible, each.id
            self.markers.append(Marker(kind, each.name or "", *shape, *details, outline))
        return tuple(drawn if group.draworder == "index" else sorted(drawn, key=lambda placed: placed.y))


def _shortened(points: list[Point]) -> tuple[Point, ...]:
    """To hundredths of a pixel, as outlines go into every save."""
    return tuple(point for point, _ in groupby((round(x, 2), round(y, 2)) for x, y in points))
