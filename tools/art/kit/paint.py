"""Solid textures. A `Paint` is a colour, or a function from x, y, z arrays to an array of colours.

They serve flat pictures too: with `y, x = np.indices((h, w))`, `to_image(texture(x, y, 0 * x))`.
"""

from collections.abc import Callable

from tools.art.kit.pixels import Colour, Floats, Ints, grain, mix, noise, rgb

Texture = Callable[[Ints, Ints, Ints], Floats]
Paint = Colour | Texture


def speckle(colour: Colour, amount: float = 0.12, size: float = 1, seed: int = 0) -> Texture:
    """Stucco, cloth, rust or foliage: brightness varies by `amount` in blotches `size` voxels wide."""

    def texture(x: Ints, y: Ints, z: Ints) -> Floats:
        return rgb(colour) * (1 + amount * (2 * noise(x / size, (y - z) / size, seed) - 1))[..., None]

    return texture


def boards(colour: Colour, width: int = 3, across: str = "z", gap: float = 0.8) -> Texture:
    """Weathered planks, stacked along the axis `across`: "z" siding, "x" upright boards, "y" a floor."""

    def texture(x: Ints, y: Ints, z: Ints) -> Floats:
        step, run = {"x": (x, y - z), "y": (y, x), "z": (z, x + y)}[across]
        plank = step // width
        piece = (run + grain(plank) * 40) // 23
        tone = 0.93 + 0.14 * grain(plank, piece)
        return mix(rgb(colour) * tone[..., None], rgb(colour) * gap * tone[..., None], step % width == 0)

    return texture


def bricks(colour: Colour, mortar: Colour | None = None, size: tuple[int, int] = (6, 3)) -> Texture:
    """Running bond on any face that shows, so also shingles and flagstones. `size` includes the joint."""
    joint = rgb(colour) * 0.76 if mortar is None else rgb(mortar)

    def texture(x: Ints, y: Ints, z: Ints) -> Floats:
        course = (z - y) // size[1]
        run = x + course % 2 * (size[0] // 2)
        face = rgb(colour) * (0.88 + 0.24 * grain(course, run // size[0]))[..., None]
        return mix(face, joint, ((z - y) % size[1] == 0) | (run % size[0] == 0))

    return texture


def checks(a: Colour, b: Colour, size: int = 4) -> Texture:
    """A chequer: linoleum, a quilt, a tablecloth."""
    return lambda x, y, z: mix(a, b, (x // size + (y - z) // size) % 2)
