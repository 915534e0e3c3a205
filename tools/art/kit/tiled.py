"""Writes orthogonal Tiled maps. Positions are in map pixels; layers are drawn in the order they are made."""

import xml.etree.ElementTree as ET
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tools.art.kit.pixels import ROOT, Image
from tools.art.kit.tilesets import TILE, Prop, PropSet, TileSheet, Value, add_properties, element, write_xml

_MIRRORED = 0x80000000


@dataclass
class ObjectLayer:
    """Props and markers. Made by `TiledMap.layer`."""

    name: str
    properties: dict[str, Value | None]
    objects: list[tuple[ET.Element, Prop | None]] = field(default_factory=list)

    def place(self, prop: Prop, x: int, y: int, mirror: bool = False, name: str | None = None) -> None:
        """Stand a prop with its foot (the model's anchor) on (x, y). It sorts by its picture's bottom."""
        height, width = prop.sprite.image.shape[:2]
        foot_x, foot_y = prop.sprite.foot
        left, bottom = x - (width - foot_x if mirror else foot_x), y - foot_y + height
        gid = prop.id + _MIRRORED * mirror
        node = element(None, "object", name=name, gid=gid, x=left, y=bottom, width=width, height=height)
        self.objects.append((node, prop))

    def point(self, kind: str, name: str, x: float, y: float, **properties: Value | None) -> None:
        """A point of class `spot` (facing=), `smoke` (colour=, size=) or `door` (a=, b=)."""
        element(self._marker(kind, name, properties, x=x, y=y), "point")

    def rect(
        self,
        kind: str,
        name: str,
        x: float,
        y: float,
        width: float,
        height: float,
        **properties: Value | None,
    ) -> None:
        """A rectangle of class `frame`, `place`, `weather`, `wall`, `room` or `container`."""
        self._marker(kind, name, properties, x=x, y=y, width=width, height=height)

    def light(self, x: float, y: float, colour: str, radius: float, **properties: float) -> None:
        """A lamp. It may have strength=, flicker=, and for a cone direction= and spread= in degrees."""
        numbers = {key: float(value) for key, value in properties.items()}
        self.point("light", "", x, y, colour=colour, radius=float(radius), **numbers)

    def path(self, name: str, points: Sequence[tuple[int, int]]) -> None:
        """A road. Paths meet where they share a vertex."""
        left, top = points[0]
        steps = " ".join(f"{x - left},{y - top}" for x, y in points)
        element(self._marker("path", name, {}, x=left, y=top), "polyline", points=steps)

    def _marker(self, kind: str, name: str, properties: dict[str, Value | None], **box: float) -> ET.Element:
        node = element(None, "object", name=name or None, type=kind, **box)
        add_properties(node, properties)
        self.objects.append((node, None))
        return node


@dataclass
class _TileLayer:
    name: str
    properties: dict[str, Value | None]
    sheet: TileSheet
    ids: Sequence[Sequence[int]]


class TiledMap:
    """A map `columns` by `rows` tiles. Keywords are its properties: ambient="#454f73", weather="snow"."""

    def __init__(self, columns: int, rows: int, background: str = "#05060c", **properties: Value) -> None:
        self.columns, self.rows, self.background, self.properties = columns, rows, background, properties
        self._layers: list[ObjectLayer | _TileLayer] = []

    def tiles(
        self, name: str, sheet: TileSheet, ids: Sequence[Sequence[int]], when: str | None = None
    ) -> None:
        """A tile layer from rows of ids given by `sheet.add`; -1 leaves a cell empty."""
        if len(ids) != self.rows or any(len(row) != self.columns for row in ids):
            raise ValueError(f"layer {name} is not {self.columns} by {self.rows} tiles")
        self._layers.append(_TileLayer(name, {"when": when}, sheet, ids))

    def ground(
        self, name: str, sheet: TileSheet, image: Image, glow: Image | None = None, when: str | None = None
    ) -> None:
        """A tile layer cut from a picture the size of the map."""
        self.tiles(name, sheet, sheet.cut(image, glow), when)

    def layer(self, name: str, standing: bool = False, when: str | None = None) -> ObjectLayer:
        """A new object layer. Standing props sort with the figures; `when` names the tag that shows it."""
        layer = ObjectLayer(name, {"standing": standing or None, "when": when})
        self._layers.append(layer)
        return layer

    def save(self, file: str, root: Path = ROOT) -> Path:
        """Write maps/FILE, with the tilesets and pictures it uses, and return its path."""
        document = element(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down")
        size = {"width": str(self.columns), "height": str(self.rows)}
        document.attrib |= size | {"tilewidth": str(TILE), "tileheight": str(TILE), "infinite": "0"}
        document.set("backgroundcolor", self.background)
        add_properties(document, self.properties)
        first: dict[TileSheet | PropSet, int] = {}
        for tileset in self._tilesets():
            first[tileset] = 1 + sum(map(len, first))
            source = "../" * file.count("/") + f"tilesets/{tileset.name}.tsx"
            element(document, "tileset", firstgid=first[tileset], source=source)
            tileset.save(root)
        count = 0
        for number, layer in enumerate(self._layers, 1):
            tag = "layer" if isinstance(layer, _TileLayer) else "objectgroup"
            node = element(document, tag, id=number, name=layer.name)
            add_properties(node, layer.properties)
            if isinstance(layer, _TileLayer):
                node.attrib |= size
                rows = (",".join(str(i + first[layer.sheet] if i >= 0 else 0) for i in r) for r in layer.ids)
                element(node, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
                continue
            for template, prop in layer.objects:
                count += 1
                placed = element(node, "object", id=count, **template.attrib)
                placed.extend(template)
                if prop:
                    placed.set("gid", str(int(template.attrib["gid"]) + first[prop.tileset]))
        document.attrib |= {"nextlayerid": str(len(self._layers) + 1), "nextobjectid": str(count + 1)}
        write_xml(document, root / "maps" / file)
        return root / "maps" / file

    def _tilesets(self) -> list[TileSheet | PropSet]:
        used: list[TileSheet | PropSet] = []
        for layer in self._layers:
            if isinstance(layer, _TileLayer):
                used.append(layer.sheet)
            else:
                used += [prop.tileset for _, prop in layer.objects if prop]
        return list(dict.fromkeys(used))
