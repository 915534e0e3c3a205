"""A user's picture files, read with Pillow. A fault is a ValueError whose message names `what` was read."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from threading import Lock

import numpy as np
from PIL import ExifTags, Image, ImageFile, PngImagePlugin, UnidentifiedImageError

from game.content import limits

# Pillow knows others, such as EPS, that it reads by starting another program.
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
PAPER = (236, 229, 212)
_DARK, _DARK_SHARE = 80, 0.25  # the brightness that is lost on the table's black, and how much may be
_END_OF_JPEG = b"\xff\xd9"
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, LookupError, TypeError, OverflowError, struct.error)
_OPENING = Lock()
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_QUARTER_TURNS = [_TURNS[orientation] for orientation in (5, 6, 7, 8)]

# Pillow warns of flaws in a photo's metadata, and of sizes that we refuse with a message of our own.
warnings.filterwarnings("ignore", module=r"PIL\.")
# Some editors leave megabytes of their own history in a PNG.
PngImagePlugin.MAX_TEXT_CHUNK = limits.FILE_BYTES


def is_picture(path: Path) -> bool:
    with suppress(*_DAMAGE, Image.DecompressionBombError), Image.open(path, formats=FORMATS):
        return True
    return False


def size_of(source: Path | bytes, what: str, standalone: bool = False) -> tuple[int, int]:
    """The size that `decode` would give."""
    with _opened(source, what) as image, _naming_damage(what):
        sideways = standalone and _turn(image) in _QUARTER_TURNS
        return (image.height, image.width) if sideways else image.size


def decode(data: bytes, what: str, standalone: bool = False) -> Image.Image:
    """The first frame, as RGBA.

    A `standalone` picture is turned upright and given its true colours, as a photo viewer would show it.
    One in a Tiled map stays as Tiled shows it, since the map's markers and colour keys were set against that.
    """
    if not standalone and data.startswith(b"\xff\xd8"):
        data += _END_OF_JPEG  # Tiled draws as much as there is of a JPEG that is cut short.
    with _opened(data, what) as image, _naming_damage(what):
        turn = _turn(image) if standalone else None
        image.load()
        profile = image.info.get("icc_profile") if standalone or image.mode == "CMYK" else None
        plain = _in_eight_bits(image)
        plain = _in_srgb(plain, profile) if profile else plain
        plain = plain if plain.mode == "RGBA" else plain.convert("RGBA")
        return plain if turn is None else plain.transpose(turn)


def on_paper(image: Image.Image) -> Image.Image:
    """Dark ink on a transparent ground is laid on paper. Any other picture stays as it is."""
    cover = image.getchannel("A")
    if cover.getextrema() == (255, 255):
        return image
    brightnesses = image.convert("L").histogram(cover.point(lambda alpha: 255 if alpha > 32 else 0))
    if sum(brightnesses[:_DARK]) <= _DARK_SHARE * sum(brightnesses):
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, PAPER), image)


def as_png(image: Image.Image, largest: tuple[int, int]) -> bytes:
    """Scaled down if it must be, and with none of the original's metadata."""
    image.thumbnail(largest, Image.Resampling.LANCZOS)
    file = BytesIO()
    image.save(file, "PNG", compress_level=3, icc_profile=None)
    return file.getvalue()


@contextmanager
def _opened(source: Path | bytes, what: str) -> Iterator[Image.Image]:
    """Only the header has been read, so a picture that is too large is refused before it is decoded."""
    with _naming_damage(what), _OPENING:
        # Only so does Pillow pass over a wrong checksum on a PNG's metadata, as Tiled and browsers do.
        ImageFile.LOAD_TRUNCATED_IMAGES = True
        try:
            image = Image.open(BytesIO(source) if isinstance(source, bytes) else source, formats=FORMATS)
        finally:
            ImageFile.LOAD_TRUNCATED_IMAGES = False
    with image:
        limits.check_picture(*image.size, what)
        yield image


@contextmanager
def _naming_damage(what: str) -> Iterator[None]:
    try:
        yield
    except UnidentifiedImageError as error:
        raise ValueError(f"{what} is not a PNG, JPEG, GIF, BMP, WebP or TIFF image, or is damaged") from error
    except Image.DecompressionBombError as error:
        raise ValueError(f"too many pixels in {what}: the limit is {limits.PICTURE_PIXELS:,}") from error
    except _DAMAGE as error:
        raise ValueError(f"{what} cannot be read ({getattr(error, 'strerror', None) or error})") from error


def _turn(image: Image.Image) -> Image.Transpose | None:
    if image.format == "TIFF":  # Pillow turns these itself.
        return None
    with suppress(SyntaxError, struct.error):  # The picture is good, even if its EXIF is not.
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow would clip deep greys to white, not scale them."""
    if image.mode != "F" and not image.mode.startswith("I"):
        return image
    levels = np.asarray(image)
    scaled = np.nan_to_num(levels) * 255 if image.mode == "F" else levels >> 8
    grey = Image.fromarray(scaled.clip(0, 255).astype(np.uint8))
    if "transparency" in image.info:
        grey.putalpha(Image.fromarray(levels != image.info["transparency"]))
    return grey


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms  # few pictures need it

    base = image.mode if image.mode in ("CMYK", "L") else "L" if image.mode == "LA" else "RGB"
    try:
        srgb = ImageCms.createProfile("sRGB")
        true = ImageCms.profileToProfile(image.convert(base), BytesIO(profile), srgb, outputMode="RGB")
    except ImageCms.PyCMSError:  # A profile that is damaged, or for another kind of colour, is passed over.
        return image
    assert true
    true.putalpha(image.convert("RGBA").getchannel("A"))
    return true
