"""A model with a moving part, and the joinery the town's buildings share."""

from tools.art.kit import Colour, Model, Paint, bricks, grain, lettering, mix, noise, rgb, speckle

SNOW = "#dbe4f3"
ROOF_SNOW = "#f4f8ff"
TRIM = "#e6dfcc"
STONE = "#c9bda2"
IRON = "#30323e"
TIMBER = "#6b5340"
LAMPLIGHT = "#ffc46b"
WARD = "#c4f0d8"
TELEVISION = "#8fc2ff"
TEAL = "#4ff5d8"
NEON_RED = "#ff4a48"


class Building(Model):
    """Fittings go on the wall whose visible voxels lie in the plane `face`."""

    def __init__(self, width: int, depth: int, height: int, face: int = 0) -> None:
        super().__init__(width, depth, height)
        self.face = face
        self.moving: list[tuple[Model, int]] = []

    def frame(self, milliseconds: int) -> Model:
        """The next frame of the building's one moving part, which is drawn over it."""
        part = Model(*self.size)
        part.anchor = self.anchor
        self.moving.append((part, milliseconds))
        return part

    def panel(
        self, x: int, z: int, width: int, height: int, paint: Paint, glow: bool = False, out: int = 0
    ) -> None:
        """A rectangle on the wall, standing `out` voxels proud of it."""
        self.box(x, x + width, self.face, self.face + 1 + out, z, z + height, paint, glow)

    def window(
        self, x: int, z: int, light: str | None, width: int = 5, height: int = 8, trim: Colour = TRIM
    ) -> None:
        """A sash window. A lit one gets a blind, curtains or bars according to where it is."""
        self.panel(x - 1, z - 1, width + 2, height + 2, trim)
        self.panel(x - 1, z - 1, width + 2, 1, SNOW, out=1)
        if light is None:
            self.panel(x, z, width, height, lambda u, v, w: mix("#1c2440", "#46577f", (u - w) % 7 < 2))
            self.panel(x, z + height // 2, width, 1, rgb(trim) * 0.6)
            return
        dim = rgb(light) * (0.72, 0.52, 0.4) if rgb(light)[0] > 240 else rgb(light) * 0.6
        self.panel(x, z, width, height, lambda u, v, w: mix(light, dim, (w - z) / height * 0.4), glow=True)
        dressing = grain(x, z, seed=self.size[0])
        if dressing < 0.3:
            self.panel(x, z + height - 3, width, 3, dim, glow=True)
        elif dressing < 0.6:
            for edge in (x, x + width - 1):
                self.panel(edge, z, 1, height, dim, glow=True)
            self.panel(x, z + height - 1, width, 1, dim, glow=True)
        else:
            self.panel(x + width // 2, z, 1, height, dim * 0.5)
        self.panel(x, z + height // 2, width, 1, dim * 0.6)

    def watcher(self, x: int, z: int, hat: bool = False) -> None:
        """Head and shoulders against a lit pane."""
        self.panel(x - 2, z, 5, 3, "#2e1c20")
        self.panel(x - 1, z + 3, 3, 3, "#2e1c20")
        if hat:
            self.panel(x - 2, z + 5, 5, 1, "#2e1c20")
            self.panel(x - 1, z + 6, 3, 1, "#2e1c20")

    def door(self, x: int, colour: Colour, light: str | None = LAMPLIGHT, width: int = 8) -> None:
        """A glazed door centred on `x`, with its step."""
        left = x - width // 2
        self.panel(left - 1, 0, width + 2, 18, TRIM)
        self.panel(left, 1, width, 16, colour)
        self.panel(left + 1, 9, width - 2, 6, light or "#242c48", glow=light is not None)
        self.panel(left + width - 2, 7, 1, 1, "#f0d070")
        if width > 9:
            self.panel(x, 1, 1, 16, rgb(colour) * 0.5)
        self.panel(left - 2, 0, width + 4, 1, "#8d8c96", out=3)

    def sign(
        self, words: str, x: int, z: int, ink: Colour, board: Colour, glow: bool = True, tall: bool = False
    ) -> None:
        """A lettered board centred on `x`."""
        height, width = lettering(words, tall=tall).shape
        self.panel(x - width // 2 - 2, z, width + 4, height + 4, board, out=1)
        self.text(words, x, self.face + 1, z + 2, ink, glow, tall=tall)

    def block(self, x0: int, x1: int, y0: int, top: int, wall: Paint, cornice: Colour = STONE) -> None:
        """A flat-roofed block reaching forward to the face, with snow drifted against its parapet."""
        y1 = self.face + 1
        self.box(x0, x1, y0, y1, 0, top, wall)
        self.box(x0, x1, y0, y1, 0, 3, speckle("#77747a"))
        self.box(x0 - 1, x1 + 1, y0, y1 + 1, top - 2, top, cornice)
        self.box(x0 + 1, x1 - 1, y0 + 2, y1 - 1, top - 2, top, None)
        self.box(x0 + 1, x1 - 1, y0 + 2, y1 - 1, top - 3, top - 2, speckle("#565668"))
        drift = noise((self.x + self.y) / 17, self.y / 7, x1, 2) * 4 + (x1 - self.x) / (x1 - x0) * 1.5 - 1.7
        roof = self.within(x0 + 1, x1 - 1, y0 + 2, y1 - 1, top - 3, top)
        self.fill(roof & (self.z - top + 3 < drift), ROOF_SNOW)
        for x in range(x0 + 1, x1 - 1, 3):
            self.panel(x, top - 3, 1, 1, cornice)

    def roof(self, x0: int, x1: int, y0: int, z0: int, z1: int, colour: Colour, ridge: str = "x") -> None:
        """Shingles under snow, with bare eaves and icicles. Ridge "y" leaves the gable wall showing."""
        shell = Model(*self.size)
        front = self.face + 3
        shell.gable(x0, x1, y0, front, z0, z1, bricks(colour, size=(4, 3)), ridge)
        if ridge == "y":
            shell.solid[..., :-2] &= ~shell.solid[..., 2:]
        shell.snow(2 if ridge == "y" else 1, 0.9, seed=x1 + z1, colour=ROOF_SNOW)
        if ridge == "y":
            shell.tint((shell.y == front - 1) & (shell.colour[..., 2] < 230), TRIM)
        else:
            thawed = shell.z < z0 - 1 + noise(shell.x / 6, 0, x1) * 5
            shell.tint(thawed, bricks(rgb(colour) * 1.5, size=(4, 3)))
            shell.box(x0, x1, front - 1, front, z0 - 1, z0, rgb(colour) * 0.7)
            for x in range(x0, x1):
                shell.box(x, x + 1, front - 1, front, z0 - 1 - int(grain(x, z0) ** 5 * 5), z0 - 1, "#e8f4ff")
        self.paste(shell, 0, 0)

    def chimney(self, x: int, y: int, z0: int, z1: int) -> None:
        """A brick stack."""
        self.box(x - 2, x + 3, y - 2, y + 2, z0, z1, bricks("#96503e", size=(3, 2)))
        self.box(x - 3, x + 4, y - 2, y + 3, z1 - 1, z1, "#a8a4a4")
        self.box(x - 1, x + 2, y - 1, y + 1, z1 - 1, z1, "#18161c")

    def aerial(self, x: int, y: int, z0: int, z1: int) -> None:
        """A television aerial, cut for the one channel from Regina."""
        self.line((x, y, z0), (x, y, z1), "#4c5064")
        for drop, reach in ((1, 5), (4, 4), (7, 3)):
            self.line((x - reach, y, z1 - drop), (x + reach, y, z1 - drop), "#4c5064")
