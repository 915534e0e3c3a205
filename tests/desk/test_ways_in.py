"""Taking the seat at set-up, choosing a blank game, and dropping a picture."""

import pygame


def test_the_seat_is_taken_at_set_up_and_a_dropped_picture_is_shown(drive, tmp_path):
    app = drive("moosejaw")
    app.click("hosted")
    app.click("Begin")
    app.to_prompt()
    assert app.play.table.awaits_host and not app.play.playback.shown
    picture, path = pygame.Surface((300, 200)), tmp_path / "map.jpg"
    picture.fill((0, 90, 200))
    pygame.image.save(picture, path)
    app.post(pygame.DROPFILE, file=str(path))
    app.frame()
    app.click("Show it to the table")
    path.unlink()
    app.wait(1)
    red, _, blue, _ = app.app.window.get_surface().get_at(app.play.viewport.clear.center)
    assert red < 10 and blue > 190
    app.post(pygame.DROPFILE, file=str(path))
    app.frame()
    assert "map.jpg is not there" in app.scene.text


def test_the_blank_game_is_in_the_list_of_stories(drive):
    app = drive()
    for name in ("Moose Jaw", "blank_moosejaw", "hosted", "Begin"):
        app.click(name)
    assert app.play.table.hosted and app.play.table.rules.blank
