"""The desk in the real app, through input events."""

import pygame
import pytest

from game.content.paths import PACKS
from game.engine.errors import UserError
from game.engine.seats import GM
from game.ui.desk.stock import keep_picture


def begin(drive, **options):
    app = drive("moosejaw", **options)
    app.click("Begin")
    app.to_prompt()
    return app


def open_desk(app):
    app.key("g")
    assert not app.play.desk_controller.up, "a cover comes first"
    app.key("return")
    assert app.play.desk_controller.up


def press(app, name):
    app.wait(0.3)
    app.click(name)


def choose(app, *keys):
    for key in keys:
        app.key(key)
        app.to_prompt()


def told(app):
    return [entry.text for entry in app.play.playback.shown]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_a_scene_on_one_screen_by_keyboard(drive):
    app = begin(drive)
    table, controller = app.play.table, app.play.desk_controller
    open_desk(app)
    choose(app, "2", "1", "return", "return", "return")
    assert (
        table.awaits_host and not controller.up and not any(name.startswith("page:") for name in app.names())
    )
    open_desk(app)
    app.key("w")
    app.type("Dust hangs in the lamplight.")
    app.key("return")
    assert not controller.up
    app.to_prompt()
    assert told(app)[-1] == "Dust hangs in the lamplight."
    choose(app, "1", "a", "1", "1", "1", "1", "a")
    assert table.prompt().kind == "where" and app.play.presenter.view.clues[0].weight == "half"
    open_desk(app)
    press(app, "Correct the bonus")
    choose(app, "return", "a")
    view = app.play.presenter.view
    assert view.places["wheat_pool"].dice == (1,) and [it.weight for it in view.clues] == ["full"]


def test_the_seat_is_saved_and_handed_back_from_the_pause_menu(drive):
    app = begin(drive)
    press(app, "Pause")
    app.click("Take the game master’s seat")
    app.click("Take the seat")
    choose(app, "2", "1")
    app = drive()
    app.click("Continue")
    app.to_prompt()
    assert app.play.table.awaits_host and not app.play.desk_controller.up
    press(app, "Pause")
    app.click("Hand the story back to the program")
    app.to_prompt()
    assert app.play.table.prompt().kind == "want" and "desk" not in app.names()


def test_editing_a_passage_stepping_a_number_and_opening_every_control(drive):
    app = begin(drive)
    open_desk(app)
    choose(app, "2", "1")
    open_desk(app)
    press(app, next(name for name in app.names() if name.startswith("passage:")))
    written = app.scene.values[0]
    app.key("left")
    app.key("backspace")
    for letter in "gp":  # the desk's and the projector's keys are only letters here
        app.key(letter)
    app.key("return")
    choose(app, "a")
    assert written[:-2] + "gp" + written[-1] in told(app) and written not in told(app)

    open_desk(app)
    press(app, "page:places")
    app.scene.form.focus_on("Rating:wreck")
    for key in ("right", "left", "left"):
        app.key(key)
        app.settle()
    assert app.play.presenter.view.places["wreck"].intensity == 4 and app.play.desk_controller.up
    app.key("u")
    app.settle()
    assert app.play.presenter.view.places["wreck"].intensity == 5

    opened = set()
    for page in [name for name in app.names() if name.startswith("page:")]:
        press(app, page)
        for pane, widget in app.scene.form.named():
            assert pane.rect.left <= widget.rect.left and widget.rect.right <= pane.rect.right, widget.name
        for card in next(
            (it.cards for it in app.play.desk_controller.desk.pages() if f"page:{it.id}" == page), ()
        ):
            for control in card.controls:
                if control.fields and not control.live and control.label not in opened:
                    opened.add(control.label)
                    app.click(":".join((control.label, *control.args[:1])))
                    assert app.scene is not app.play
                    while app.scene is not app.play:
                        app.key("escape")
    assert {"Call the crisis", "Write a clue", "Show a picture", "Speak as"} <= opened


def test_with_a_projector_the_desk_stays_up_and_the_wall_shows_what_it_is_sent(drive):
    app = begin(drive)
    play, projector = app.play, app.app.projector
    open_desk(app)
    app.key("p")
    choose(app, "2", "1", "a")
    app.wait(3)
    assert play.desk_controller.up and play.table.prompt().kind == "want"

    def wall():
        projector.frozen = True  # a fresh picture, before the flash limiter
        picture = pixels(projector._still)
        projector.frozen = False
        return picture

    app.step = 0
    plain = wall()
    app.click("page:truth")
    app.click("page:table")
    app.click("One in secret:secret")
    assert "rolls" in play.table.timeline.shown(GM)[-1].text and wall() == plain
    app.click("Point")
    app.click_at(play.viewport.clear.center)
    pointed = wall()
    assert play.desk_controller.up and pointed != plain
    app.click("Show a line:")
    app.frame()
    app.type("Nobody moves.")
    app.key("return")
    assert play.desk_controller.up and wall() not in (plain, pointed)

    app.step = 0.1
    app.click("One die:open")
    app.click("Narrate")
    app.play.playback.go_on()
    app.wait(4)
    assert app.scene is not play and "rolls" in told(app)[-1], "play goes on under a sheet"
    app.key("escape")
    app.click("Blackout")
    assert projector.blackout


def test_a_blank_game_opens_with_a_person_in_the_seat(drive):
    app = begin(drive, pack=PACKS / "blank_moosejaw")
    assert app.play.table.awaits_host
    choose(app, "a", "2", "1")
    open_desk(app)
    choose(app, "a")
    assert not app.play.desk_controller.up, "a move with no words still hands the screen back"
    open_desk(app)
    press(app, "Call the crisis:own_words")
    app.frame()
    app.type("The ledger")
    app.key("return")
    app.to_prompt()
    assert "You want: The ledger" in [entry.text for entry in app.play.table.timeline.shown(GM)]
    assert app.play.table.prompt().kind == "who"


def test_a_picture_file_is_copied_in_and_a_bad_one_is_named(home, tmp_path):
    path = tmp_path / "große Karte.png"
    pygame.image.save(pygame.Surface((4000, 100)), path)
    name = keep_picture(path)
    assert pygame.image.load(home / "pictures" / f"{name.removeprefix('file:')}.png").size == (1920, 48)
    for data in (path.read_bytes()[:60], b"words", b""):
        path.write_bytes(data)
        with pytest.raises(UserError, match=r"große Karte\.png cannot be shown"):
            keep_picture(path)
