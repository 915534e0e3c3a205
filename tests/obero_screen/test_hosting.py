"""A blank night run from the desk, and its survivors taken on to the next."""

import pygame

from game.engine.offers import Command
from game.games.obero.ui import sheets
from game.games.obero.ui.setup import OberoSetup


def blank_night(drive):
    app = drive()
    app.step = 0.3
    for name in ("Outatowners", "blank_obero", "Begin"):
        app.click(name)
    app.to_prompt()
    app.key("2")
    app.to_prompt()
    app.key("a")
    app.to_prompt()
    return app


def use(app, *names):
    app.play.desk_controller.show(True)
    app.frame()
    for name in names:
        app.click(name)
    app.to_prompt()


def test_survivors_of_a_night_run_from_the_desk_go_on_with_their_extra_talents(drive):
    app = blank_night(drive)
    use(app, "page:party", "Award a talent:t1", "option:see_light")
    use(app, "page:now", "End the night", "option:won")
    before = app.play.table.view().travellers
    app.wait(1.2)
    for name in ("go_on", "Another night", "beth"):
        app.click(name)
    assert isinstance(app.scene, OberoSetup)
    app.click("Topics")
    assert {"racist_violence", "suicide", "abuse"} <= {*app.names()}
    app.click("Done")
    app.click("Begin")
    after = app.play.table.view().travellers
    assert app.play.table.rules.story == "beth" and after[0].extras == ("see_light",)
    assert [(it.name, it.talent, it.power.original, it.stamina.original) for it in before] == [
        (it.name, it.talent, it.power.now, it.stamina.now) for it in after
    ]


def test_the_sheet_of_a_traveller_being_rolled_fits_a_narrow_wall(drive):
    app = blank_night(drive)
    look, who = app.scene.form.look, app.play.table.view().travellers[0]
    for room in map(look.px, (540, 700, 860)):
        assert sheets.rolling_sheet(look, app.app.services.sprites, who, room).width <= room


def test_the_wall_does_not_show_what_the_main_windows_pointer_is_over(drive):
    app = blank_night(drive)
    play, presenter = app.play, app.play.presenter
    play.playback.submit(Command("go", ("main_street",)))
    app.to_prompt()
    app.key("a")
    app.to_prompt()
    app.app.projector.open()
    app.wait(1.5)
    wall, offers = (
        app.app.projector.layout._viewport,
        [it for it in play.table.offers() if not it.aside],
    )

    def labels(viewport):
        picture = pygame.Surface(viewport.area.bottomright)
        presenter.annotate(picture, viewport, offers, None)
        return pygame.image.tobytes(picture, "RGB")

    before = labels(play.viewport), labels(wall)
    chapel = play.viewport.camera.to_screen(presenter.animator.map_figures.floor.door_to("porch").centre)
    assert presenter.offer_at(play.viewport, chapel, offers).aside
    assert labels(play.viewport) != before[0] and labels(wall) == before[1]
