"""A long page holds pictures only of what is in sight, and a map is read while frames go on."""

import threading

import pygame

from game.ui.desk import own_files
from game.ui.dialogs.boxes import Working


def at_the_desk(drive):
    app = drive("moosejaw")
    app.click("Begin")
    app.to_prompt()
    app.key("g")
    app.key("return")
    return app


def test_a_page_keeps_only_what_is_in_sight_and_looks_the_same_on_the_way_back(drive):
    app = at_the_desk(drive)
    app.click("page:clues")
    app.wait(1)
    pane = next(it for it in app.scene.form.panes if it.name == "page:clues")

    def picture():
        surface = pygame.Surface(app.scene.form.look.screen.size, depth=32)
        app.scene.form.draw(surface)
        painted = [it for it in pane.widgets if it._pictures]
        assert painted == [it for it in pane.widgets if pane.shown(it).colliderect(pane.rect)]
        return pygame.image.tobytes(surface.subsurface(pane.rect), "RGB")

    top = picture()
    assert pane.overflow > 2 * pane.rect.h
    while pane.scroll < pane.overflow:
        app.key("page down")
        assert picture() != top
    while pane.scroll:
        app.key("page up")
    assert picture() == top


def test_frames_go_on_and_keys_change_nothing_while_a_map_is_read(drive, tmp_path, monkeypatch):
    app, path, may_read = at_the_desk(drive), tmp_path / "cellar.png", threading.Event()
    pygame.image.save(pygame.Surface((200, 200)), path)
    take_map = own_files.take_map
    monkeypatch.setattr(own_files, "take_map", lambda *given: may_read.wait(30) and take_map(*given))
    app.drop(path)
    for key in ("return", "escape", "return"):
        app.key(key)
        assert isinstance(app.scene, Working) and not app.play.table.layout
    may_read.set()
    app.until(lambda: app.scene is app.play)
    assert app.play.table.layout.title == "cellar"
