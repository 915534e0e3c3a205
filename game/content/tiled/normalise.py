"""The one step between a saved map and pytmx.

pytmx is handed the only form it reads correctly: a finite XML map of ungrouped base64 layers and plain
objects. What it would refuse or misread (properties, tilesets, what groups pass down) is kept beside it.
"""

from base64 import b64encode
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content import limits
from game.content.file_kinds import FileKind, kind_of
from game.content.tiled.cells import Block, extent, read_cells
from game.content.tiled.files import Files
from game.content.tiled.properties import meant_properties, parse_colour, properties_of
from game.content.tiled.records import WHITE, Picture, Point, Rgba
from game.content.tiled.shapes import ROUNDED
from game.content.tiled.tilesets import NUMBER_BITS, Tileset, class_of, find_tile

_HEXAGONAL_TURN = 1 << 28
_TEMPLATE_GIDS = 1 << 27


@dataclass(frozen=True)
class Setting:
    """A layer's name and properties, and its look combined with that of the groups around it."""

    name: str = ""
    properties: dict[str, Any] = field(default_factory=dict)
    visible: bool = True
    opacity: float = 1
    tint: Rgba = WHITE
    offset: Point = (0, 0)
    when: frozenset[str] = frozenset()
    picture: Picture | None = None
    repeats: tuple[bool, bool] = (False, False)

    def inside(self, node: Element, properties: dict[str, Any]) -> "Setting":
        own = parse_colour(node.get("tintcolor")) or WHITE
        red, green, blue, alpha = (round(a * b / 255) for a, b in zip(self.tint, own, strict=True))
        visible, opacity = self.visible and node.get("visible") != "0", self.opacity * _opacity(node)
        when = self.when | ({str(properties.get("when", "")).strip()} - {""})
        name, tint = node.get("name", ""), (red, green, blue, alpha)
        inner = Setting(name, properties, visible, opacity, tint, self.offset, when)
        return inner.moved(limits.number(node.get("offsetx", 0)), limits.number(node.get("offsety", 0)))

    def moved(self, x: float, y: float) -> "Setting":
        return replace(self, offset=(self.offset[0] + x, self.offset[1] + y))


class Extras(NamedTuple):
    """What pytmx does not read of an object."""

    properties: dict[str, Any]
    opacity: float
    curve: str  # "ellipse" or "capsule", if it is either


class Normalised:
    """`document` is for pytmx. Its layers' ids index `settings`; its objects' `key`s, `object_extras`."""

    def __init__(self, path: Path, files: Files, only: Collection[str] = (), literal: bool = False) -> None:
        """Given `only`, it keeps the objects of those classes, and no tiles or pictures."""
        self._path, self._files, self._only = path, files, only
        self.literal, self._properties_of = literal, properties_of if literal else meant_properties
        self._standalone = files.picture(path, standalone=True) if kind_of(path) is FileKind.PICTURE else None
        root = _map_of(self._standalone) if self._standalone else files.document(path, "map")
        if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
            raise ValueError(f"the map is {orientation}, and only orthogonal maps can be used")
        self.step = int(root.attrib["tilewidth"]), int(root.attrib["tileheight"])
        self.properties = self._properties_of(root)
        self.tilesets: list[Tileset] = []
        for node in root.findall("tileset"):
            with files.noting_faults():
                self.tilesets.append(Tileset(node, path, files))
        if files.faults:
            raise ValueError(files.faults[0])
        self.settings: list[Setting] = []
        self.object_extras: list[Extras] = []
        self.document = Element("map", _picked(root, "renderorder", "backgroundcolor"))
        self._infinite = root.get("infinite") == "1"
        self._blocks: list[Block] = []
        self._add_layers(root, Setting(), 0)
        left, top, columns, rows = 0, 0, int(root.attrib["width"]), int(root.attrib["height"])
        if self._infinite and self._blocks:
            left, top, columns, rows = extent(self._blocks)
        if min(columns, rows, *self.step) < 1:
            raise ValueError("the map or its tiles have no size")
        self.size = columns * self.step[0], rows * self.step[1]
        limits.at_most(max(self.size), limits.MAP_SIDE, "pixels along a side of the map")
        self.origin = left * self.step[0], top * self.step[1]
        self.settings = [setting.moved(-self.origin[0], -self.origin[1]) for setting in self.settings]

    def _add_layers(self, parent: Element, around: Setting, depth: int) -> None:
        limits.at_most(depth, limits.NESTING, "groups inside one another")
        adders = {"layer": self._add_tiles, "objectgroup": self._add_objects, "imagelayer": self._add_picture}
        for node in parent:
            if node.tag == "group":
                self._add_layers(node, around.inside(node, self._properties_of(node)), depth + 1)
            elif node.tag in adders:
                try:
                    adders[node.tag](node, around.inside(node, self._properties_of(node)))
                except (ValueError, OverflowError) as error:
                    raise ValueError(f"layer “{node.get('name', '')}”: {error}") from error

    def _new_layer(self, tag: str, setting: Setting, **attributes: str) -> Element:
        self.settings.append(setting)
        limits.at_most(len(self.settings), limits.LAYERS, "layers")
        return SubElement(self.document, tag, attributes, id=str(len(self.settings) - 1))

    def _add_tiles(self, node: Element, setting: Setting) -> None:
        if self._only and not self._infinite:  # an infinite map's cells set its origin
            return
        block = read_cells(node, self._infinite)
        if not block.gids.size:
            return
        self._blocks.append(block)
        limits.at_most(sum(each.gids.size for each in self._blocks), limits.CELLS, "cells")
        if self._only:
            return
        setting = setting.moved(block.column * self.step[0], block.row * self.step[1])
        layer = self._new_layer("layer", setting, width=str(block.gids.shape[1]))
        gids = (block.gids & (0xFFFFFFFF ^ _HEXAGONAL_TURN)).astype("<u4")
        SubElement(layer, "data", encoding="base64").text = b64encode(gids.tobytes()).decode()

    def _add_picture(self, node: Element, setting: Setting) -> None:
        image = node.find("image")
        if setting.visible and not self._only and image is not None and (image.get("source") or len(image)):
            repeats = node.get("repeatx") == "1", node.get("repeaty") == "1"
            picture = self._standalone or self._files.image(image, self._path)
            setting = replace(setting, picture=picture, repeats=repeats)
            # Before Tiled 0.15 a picture's place was its x and y.
            setting = setting.moved(limits.number(node.get("x", 0)), limits.number(node.get("y", 0)))
            SubElement(self._new_layer("imagelayer", setting), "image")

    def _add_objects(self, node: Element, setting: Setting) -> None:
        layer = self._new_layer("objectgroup", setting, draworder=node.get("draworder", "topdown"))
        for saved in node.findall("object"):
            limits.at_most(len(self.object_extras) + 1, limits.OBJECTS, "objects")
            sources = [self._template(saved.attrib["template"]), saved] if saved.get("template") else [saved]
            kind = self._class(sources)
            if self._only and kind.strip().lower() not in self._only:
                continue
            plain = SubElement(layer, "object", key=str(len(self.object_extras)), type=kind)
            properties: dict[str, Any] = {}
            opacity, curve = 1.0, ""
            for source in sources:
                plain.attrib |= _picked(source, "id", "name", "gid", "visible")
                for name, value in _picked(source, "x", "y", "width", "height", "rotation").items():
                    plain.set(name, str(limits.number(value)))
                properties |= self._properties_of(source)
                opacity = _opacity(source, opacity)
                curve = next((shape.tag for shape in source if shape.tag in ROUNDED), curve)
                plain[:] = [shape for shape in source if shape.tag in ("polygon", "polyline")] or plain[:]
            if gid := int(plain.get("gid", 0)) & ~_HEXAGONAL_TURN:
                plain.set("gid", str(gid))
                tileset, index = find_tile(self.tilesets, gid)
                properties = self._properties_of(tileset.tile(index)) | properties
            self.object_extras.append(Extras(properties, opacity, curve))

    def _class(self, sources: list[Element]) -> str:
        """An object's own class, or else its template's, or else its tile's."""
        own = class_of(sources[-1]) or class_of(sources[0])
        if own or not (gid := int(sources[-1].get("gid", sources[0].get("gid", 0))) & ~_HEXAGONAL_TURN):
            return own
        tileset, index = find_tile(self.tilesets, gid)
        return class_of(tileset.tile(index))

    def _template(self, reference: str) -> Element:
        """A template's object, with its tile renumbered for this map."""
        file = self._files.beside(self._path, reference)
        root = self._files.document(file, "template")
        model, link = root.find("object"), root.find("tileset")
        if model is None:
            raise ValueError(f"the template {file.name} holds no object")
        if link is None or not model.get("gid"):
            return model
        source = self._files.beside(file, link.attrib["source"])
        tileset = next((each for each in self.tilesets if each.file == source), None)
        if tileset is None:
            tileset = Tileset(link, file, self._files)
            tileset.first = (_TEMPLATE_GIDS + (len(self.tilesets) << 16)) & NUMBER_BITS
            self.tilesets.append(tileset)
        gid = int(model.attrib["gid"]) - int(link.get("firstgid", 1)) + tileset.first
        renumbered = Element("object", model.attrib | {"gid": str(gid)})
        renumbered.extend(model)
        return renumbered


def _map_of(picture: Picture) -> Element:
    width, height = picture.size
    root = Element("map", width=str(width), height=str(height), tilewidth="1", tileheight="1")
    SubElement(SubElement(root, "imagelayer", name=picture.path.stem), "image", source=picture.path.name)
    return root


def _opacity(node: Element, default: float = 1) -> float:
    return min(1, max(0, limits.number(node.get("opacity", default))))


def _picked(node: Element, *names: str) -> dict[str, str]:
    return {name: node.attrib[name] for name in names if name in node.attrib}
