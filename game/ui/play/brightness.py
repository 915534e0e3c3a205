"""Brightening the map for a dim screen or a lit room."""

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, BLEND_RGB_SUB, Surface

from game.ui.board.camera import Camera


def lift(picture: Surface, brightness: int) -> None:
    """Raise the shadows and leave black and white alone. Every two steps double the darkest tones."""
    for left in range(brightness, 0, -2):
        gain = Surface(picture.size, 0, picture)
        gain.fill((255, 255, 255), special_flags=BLEND_RGB_ADD)
        gain.blit(picture, special_flags=BLEND_RGB_SUB)
        gain.blit(picture, special_flags=BLEND_RGB_MULT)
        if left == 1:
            gain.fill((110, 110, 110), special_flags=BLEND_RGB_MULT)
        picture.blit(gain, special_flags=BLEND_RGB_ADD)


class LiftingCamera(Camera):
    """Brightens the map before it is scaled up, while it has a ninth of the pixels."""

    brightness = 0

    def present(self, picture: Surface, surface: Surface) -> None:
        lift(picture, self.brightness)
        super().present(picture, surface)
