import itertools

import pygame
import pytest

from game.content.board import load_board

KINDS = {bool: "bool", int: "int", float: "float", str: "string"}


class Workshop:
    """Writes small real maps: 20 by 10 grey tiles, with whatever a test adds."""

    def __init__(self, folder):
        self.folder = folder
        self._numbers = itertools.count()
        self.tiles = []
        self.floor = self.tile((160, 160, 160))

    def picture(self, colour, size):
        name = f"{next(self._numbers)}.png"
        surface = pygame.Surface(size, pygame.SRCALPHA)
        surface.fill(colour)
        pygame.image.save(surface, self.folder / name)
        return name

    def tile(self, colour, size=(16, 16), glow=None, frames=()):
        body = f'<image source="{self.picture(colour, size)}"/>'
        if glow:
            link = f'<property name="glow" type="file" value="{self.picture(glow, size)}"/>'
            body += f"<properties>{link}</properties>"
        steps = "".join(f'<frame tileid="{gid - 1}" duration="500"/>' for gid in frames)
        self.tiles.append(f'<tile id="{len(self.tiles)}">{body}<animation>{steps}</animation></tile>')
        return len(self.tiles)

    @staticmethod
    def properties(**values):
        rows = (f'<property name="{k}" type="{KINDS[type(v)]}" value="{v}"/>' for k, v in values.items())
        return f"<properties>{''.join(rows)}</properties>"

    def marker(self, kind, x, y, width=0, height=0, name="", shape="", **values):
        box = f'x="{x}" y="{y}" width="{width}" height="{height}"'
        return f'<object type="{kind}" name="{name}" {box}>{self.properties(**values)}{shape}</object>'

    @staticmethod
    def prop(gid, x, bottom):
        return f'<object gid="{gid}" x="{x}" y="{bottom}"/>'

    def layer(self, *objects, attributes="", **values):
        return f"<objectgroup {attributes}>{self.properties(**values)}{''.join(objects)}</objectgroup>"

    def write(self, *layers, **values):
        path = self.folder / f"{next(self._numbers)}.tmx"
        cells = ",".join([str(self.floor)] * 200)
        path.write_text(
            '<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">'
            f'{self.properties(**values)}<tileset firstgid="1" name="kit">{"".join(self.tiles)}</tileset>'
            f'<layer width="20" height="10"><data encoding="csv">{cells}</data></layer>'
            f"{''.join(layers)}</map>",
            encoding="utf-8",
        )
        return path

    def board(self, *layers, **values):
        return load_board(self.write(*layers, **values))


@pytest.fixture
def shop(tmp_path):
    return Workshop(tmp_path)
