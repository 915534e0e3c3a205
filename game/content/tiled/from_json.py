"""Tiled's JSON formats, restated as its XML ones so that the rest of the loader knows one form."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.content.tiled.shapes import ROUNDED

Json = dict[str, Any]
_LAYER_TAGS = {"tilelayer": "layer"} | {same: same for same in ("objectgroup", "imagelayer", "group")}
_MEMBER_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def as_xml(document: Json) -> Element:
    if "layers" in document:
        root = _element("map", document)
        root.extend([_tileset(each) for each in document.get("tilesets", ())])
        root.extend([_layer(each) for each in document["layers"]])
        return root
    if "object" in document:
        root = Element("template")
        if "tileset" in document:
            root.append(_tileset(document["tileset"]))
        root.append(_object(document["object"]))
        return root
    return _tileset(document) if "tilewidth" in document else Element("unknown")


def _text(value: object) -> str:
    return ("1" if value else "0") if isinstance(value, bool) else str(value)


def _element(tag: str, source: Json) -> Element:
    plain = {key: _text(value) for key, value in source.items() if isinstance(value, str | int | float)}
    node = Element(tag, plain)
    _add_properties(node, source.get("properties", []))
    return node


def _add_properties(node: Element, properties: list[Json] | Json) -> None:
    if isinstance(properties, dict):  # The members of a class, and all properties before Tiled 1.2.
        properties = [{"name": name, "value": value} for name, value in properties.items()]
    SubElement(node, "properties").extend([_property("property", each) for each in properties])


def _property(tag: str, source: Json) -> Element:
    value = source.get("value", "")
    kind = source.get("type") or _MEMBER_TYPES.get(type(value), "string")
    node = Element(tag, name=str(source.get("name", "")), type=kind)
    if isinstance(value, dict):
        _add_properties(node, value)
    elif isinstance(value, list):
        node.extend([_property("item", each) for each in value])
    else:
        node.set("value", _text(value))
    return node


def _with_image(tag: str, source: Json) -> Element:
    node = _element(tag, source)
    if source.get("image"):
        SubElement(node, "image", source=str(source["image"]), trans=str(source.get("transparentcolor", "")))
    return node


def _tileset(source: Json) -> Element:
    node = _with_image("tileset", source)
    if "tileoffset" in source:
        node.append(_element("tileoffset", source["tileoffset"]))
    tiles = source.get("tiles", [])
    if isinstance(tiles, dict):  # Before Tiled 1.2.
        tiles = [{"id": key, **tile} for key, tile in tiles.items()]
    for tile in tiles:
        child = _with_image("tile", tile)
        SubElement(child, "animation").extend([_element("frame", each) for each in tile.get("animation", ())])
        node.append(child)
    return node


def _layer(source: Json) -> Element:
    node = _with_image(_LAYER_TAGS[source["type"]], source)
    node.attrib.pop("type")
    node.extend([_layer(each) for each in source.get("layers", ())])
    node.extend([_object(each) for each in source.get("objects", ())])
    if node.tag == "layer":
        data = SubElement(node, "data", encoding=source.get("encoding", "csv"))
        data.set("compression", source.get("compression", ""))
        data.text = _cells(source.get("data", []))
        for chunk in source.get("chunks", ()):
            data.append(_element("chunk", chunk))
            data[-1].text = _cells(chunk["data"])
    return node


def _cells(data: str | list[int]) -> str:
    return data if isinstance(data, str) else ",".join(map(str, data))


def _object(source: Json) -> Element:
    node = _element("object", source)
    node.extend([Element(shape) for shape in ROUNDED if source.get(shape)])
    for shape in ("polygon", "polyline"):
        if shape in source:
            SubElement(node, shape, points=" ".join(f"{each['x']},{each['y']}" for each in source[shape]))
    return node
