"""Writes a map's pictures and tilesets. What stands where, and every marker, is edited in Tiled."""

import argparse
import xml.etree.ElementTree as ET
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tools.art.kit.ground import EMPTY, GroundLayer, TileSheet
from tools.art.kit.pixels import ROOT, Image
from tools.art.kit.record import FOLDER, BakedLayer, BakedProp, BakeRecord, read_record, write_record
from tools.art.kit.render import Piece, Sprite
from tools.art.kit.store import PictureStore
from tools.art.kit.tiled import BakeError, MapFile, PropShape, open_map
from tools.art.kit.tilesets import Moves, TilesetFile, ground_tileset


@dataclass(frozen=True)
class MapArt:
    """The pictures of maps/FILE. Tilesets are named as in maps/tilesets, and pictures from assets/."""

    file: str
    ground_tileset: str
    ground_picture: str
    prop_tileset: str
    prop_folder: str
    layers: Mapping[str, GroundLayer]
    props: Mapping[str, Piece]


def bake(art: MapArt, root: Path = ROOT) -> Path:
    """Bring the project folder `root` up to date with the art, and return the map's path."""
    record_path = root / FOLDER / f"{art.ground_tileset}.json"
    record = BakeRecord(art.ground_tileset, art.ground_picture, art.prop_tileset, art.prop_folder)
    if record_path.exists():
        last = read_record(record_path)
        record.layers, record.props = last.layers, last.props
    store = PictureStore(root / "assets")
    ground, props = ground_tileset(root, art.ground_tileset), TilesetFile(root, art.prop_tileset)
    height, width = next(iter(art.layers.values())).image.shape[:2]
    tiled = open_map(root / "maps" / art.file, (width, height), ground.path, props.path)

    # These two steps can refuse, so they come before anything is written.
    sprites = _frames_by_name(art.props)
    sheet = _repaint_ground(art, record, store, tiled, ground.path)

    image, glow = sheet.pictures()
    _put(store, art.ground_picture, image, glow)
    for name, sprite in sprites.items():
        _put(store, f"{art.prop_folder}/{name}", sprite.image, sprite.glow)
    moves = store.moves()
    _follow(record, ground, props, moves)
    ground.show(ground.root, art.ground_picture, (image.shape[1], image.shape[0]), store)
    ground.root.set("tilecount", str(len(sheet)))
    tiled.save()
    _update_props(art, sprites, record, store, props, root)
    ground.save()
    props.save()
    write_record(record, record_path)
    if moves:
        _follow_everywhere(root, moves, record_path)
    return tiled.path


def bake_maps(
    description: str | None,
    builders: Mapping[str, Callable[[], MapArt]],
    arguments: Sequence[str] | None = None,
    root: Path = ROOT,
) -> None:
    """The command line of a generator: bakes the maps that it names, or all of them."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("maps", nargs="*", metavar="MAP", help="default: all of " + ", ".join(builders))
    names = parser.parse_args(arguments).maps or list(builders)
    for name in names:
        if name not in builders:
            parser.error(f"there is no map called {name}")
    for name in names:
        try:
            print(bake(builders[name](), root))
        except BakeError as error:
            parser.exit(1, f"{error}\n")


def _put(store: PictureStore, picture: str, image: Image, glow: Image | None) -> None:
    store.put(f"{picture}.png", image)
    store.put(f"{picture}.glow.png", glow)


def _repaint_ground(
    art: MapArt, record: BakeRecord, store: PictureStore, tiled: MapFile, tileset: Path
) -> TileSheet:
    before = {name: layer.tiles for name, layer in record.layers.items()}
    last_tile = max((max(row) for rows in before.values() for row in rows), default=EMPTY)
    image, glow = (store.read(f"{art.ground_picture}{suffix}") for suffix in (".png", ".glow.png"))
    sheet = TileSheet(image, glow, last_tile + 1)
    after = sheet.repaint(art.layers, before)
    if not tiled.path.exists():
        record.layers = {}
    for name, layer in art.layers.items():
        if name not in record.layers:
            record.layers[name] = BakedLayer(tiled.add_ground_layer(name, layer.when), [])
    tiled.update_ground(tileset, len(sheet), record.layers, after)
    for name, rows in after.items():
        record.layers[name].tiles = rows
    return sheet


def _frame_names(name: str, piece: Piece) -> list[str]:
    return [name, *(f"{name}_{index}" for index in range(1, len(piece.frames)))]


def _frames_by_name(props: Mapping[str, Piece]) -> dict[str, Sprite]:
    sprites: dict[str, Sprite] = {}
    for name, piece in props.items():
        for frame_name, sprite in zip(_frame_names(name, piece), piece.lined_up(), strict=True):
            if frame_name in sprites:
                raise BakeError(f"{frame_name} is the name of both a prop and a frame of another prop.")
            sprites[frame_name] = sprite
    return sprites


def _update_props(
    art: MapArt,
    sprites: Mapping[str, Sprite],
    record: BakeRecord,
    store: PictureStore,
    tileset: TilesetFile,
    root: Path,
) -> None:
    """A name keeps its tile id for good, and the tile of a prop that is no longer drawn stays."""
    if not tileset.path.exists():
        for prop in record.props.values():
            prop.animation = []
    for name, sprite in sprites.items():
        if name not in record.props:
            taken = [*tileset.tiles, *(prop.id for prop in record.props.values())]
            record.props[name] = BakedProp(max(taken, default=-1) + 1, sprite.foot)
            tileset.add_tile(record.props[name].id)
        elif not tileset.path.exists():
            tileset.add_tile(record.props[name].id)
        prop = record.props[name]
        if prop.id not in tileset.tiles:
            continue  # It was deleted in Tiled.
        tile, size = tileset.tiles[prop.id], (sprite.image.shape[1], sprite.image.shape[0])
        before = PropShape(_picture_size(tile) or size, prop.foot)
        tileset.show(tile, f"{art.prop_folder}/{name}", size, store)
        after = PropShape(size, sprite.foot)
        if before != after and _picture_size(tile) == size:
            _reshape_everywhere(root, tileset.path, prop.id, before, after)
        prop.foot = sprite.foot
    for name, piece in art.props.items():
        prop, ids = record.props[name], [record.props[frame].id for frame in _frame_names(name, piece)]
        animation = list(zip(ids, piece.durations, strict=True)) if piece.durations else []
        if animation != prop.animation and prop.id in tileset.tiles:
            prop.animation = animation
            tileset.animate(prop)
    tileset.fit_tile_size()


def _picture_size(tile: ET.Element) -> tuple[int, int] | None:
    image = tile.find("image")
    return None if image is None else (int(image.get("width", 0)), int(image.get("height", 0)))


def _reshape_everywhere(root: Path, tileset: Path, tile_id: int, before: PropShape, after: PropShape) -> None:
    for path in (root / "maps").rglob("*.tmx"):
        tiled = MapFile(path)
        tiled.reshape_prop(tileset, tile_id, before, after)
        tiled.save()


def _follow(record: BakeRecord, ground: TilesetFile, props: TilesetFile, moves: Moves) -> None:
    ground.follow(ground.root, record.ground_picture, moves)
    for name, prop in record.props.items():
        if prop.id in props.tiles:
            props.follow(props.tiles[prop.id], f"{record.prop_folder}/{name}", moves)


def _follow_everywhere(root: Path, moves: Moves, done: Path) -> None:
    """Other maps may have shared a picture that has just changed."""
    for path in sorted({*(root / FOLDER).glob("*.json")} - {done}):
        record = read_record(path)
        ground, props = ground_tileset(root, record.ground_tileset), TilesetFile(root, record.prop_tileset)
        _follow(record, ground, props, moves)
        for tileset in (ground, props):
            if tileset.path.exists():
                tileset.save()
