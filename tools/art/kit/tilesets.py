"""Keeps the files in maps/tilesets in step with their pictures, and leaves the rest of them to Tiled."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping
from pathlib import Path

from tools.art.kit.documents import Document, add_property, element
from tools.art.kit.ground import SHEET_COLUMNS, TILE
from tools.art.kit.record import BakedProp
from tools.art.kit.store import PictureStore

Moves = Mapping[str, tuple[Path | None, Path | None]]


class TilesetFile(Document):
    """A sheet of ground tiles, or with no `columns` a collection of props."""

    def __init__(self, root: Path, name: str, columns: int = 0) -> None:
        sizes = {"tilewidth": TILE, "tileheight": TILE, "tilecount": 0, "columns": columns}
        blank = element(None, "tileset", version="1.8", name=name, **sizes)
        super().__init__(root / "maps/tilesets" / f"{name}.tsx", blank)
        self.tiles = {int(tile.attrib["id"]): tile for tile in self.root.findall("tile")}

    def add_tile(self, tile_id: int) -> None:
        self.tiles[tile_id] = element(self.root, "tile", id=tile_id)
        self.root.set("tilecount", str(len(self.tiles)))

    def show(self, owner: ET.Element, picture: str, size: tuple[int, int], store: PictureStore) -> None:
        """Give a tile or a sheet its picture if it has none, and note the picture's size."""
        image, file = owner.find("image"), store.file(f"{picture}.png")
        assert file
        if image is None:
            image = element(owner, "image", source=self.reference(file))
            self._move_glow(owner, None, store.file(f"{picture}.glow.png"))
        if image.get("source") == self.reference(file):
            image.attrib |= {"width": str(size[0]), "height": str(size[1])}

    def follow(self, owner: ET.Element, picture: str, moves: Moves) -> None:
        """Point a tile or a sheet at the files that now hold its pictures, unless it was given others."""
        image = owner.find("image")
        before, after = moves.get(f"{picture}.png", (None, None))
        if image is not None and before and after and image.get("source") == self.reference(before):
            image.set("source", self.reference(after))
        if image is not None and f"{picture}.glow.png" in moves:
            self._move_glow(owner, *moves[f"{picture}.glow.png"])

    def animate(self, prop: BakedProp) -> None:
        tile = self.tiles[prop.id]
        for old in tile.findall("animation"):
            tile.remove(old)
        if prop.animation:
            animation = element(tile, "animation")
            for frame, milliseconds in prop.animation:
                element(animation, "frame", tileid=frame, duration=milliseconds)

    def fit_tile_size(self) -> None:
        """A collection's tile size is that of its largest pictures."""
        for side in ("width", "height"):
            sides = [int(image.get(side, 0)) for image in self.root.findall("tile/image")]
            self.root.set(f"tile{side}", str(max(sides, default=TILE)))

    def _move_glow(self, owner: ET.Element, before: Path | None, after: Path | None) -> None:
        glow = owner.find("properties/property[@name='glow']")
        if glow is None:
            if after and not before:
                add_property(owner, name="glow", type="file", value=self.reference(after))
        elif before and glow.get("value") == self.reference(before):
            if after:
                glow.set("value", self.reference(after))
            else:
                owner.findall("properties")[0].remove(glow)


def ground_tileset(root: Path, name: str) -> TilesetFile:
    return TilesetFile(root, name, SHEET_COLUMNS)
