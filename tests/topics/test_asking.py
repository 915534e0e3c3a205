"""Setting a topic's level, at set-up and from the stop key."""

import pytest

from game.catalog import GAMES
from game.story.topics import TOPICS
from game.table import safety
from game.table.table import Table
from game.ui.dialogs.safety_tools import Topics
from game.ui.menus import starting
from game.ui.menus.title import TitleScene


def set_up(drive, library, game, story):
    driver = drive()
    starting.set_up(driver.app.services, library.pack(game, story))
    driver.frame()
    driver.frame()
    return driver


def leave_out(driver, topic):
    driver.click(topic)
    driver.click(topic)


def test_set_up_offers_the_stories_that_can_do_without_a_premise(drive, library):
    driver = set_up(drive, library, "moosejaw", "ladies_choice")
    driver.click("Topics")
    leave_out(driver, "harm_to_children")
    driver.key("escape")
    assert isinstance(driver.scene, Topics) and "Done" not in driver.names()
    driver.click("Choose another story")
    assert {"thunder_creek", "mary_ellen"} <= {*driver.names()}
    assert not {"ladies_choice", "beth", "smee"} & {*driver.names()}
    driver.click("thunder_creek")
    driver.click("Topics")
    leave_out(driver, "abuse")
    driver.click("Done")
    driver.click("Begin")
    assert safety.limits(driver.play.table).omitted == {"harm_to_children", "abuse"}


def test_in_play_a_premise_is_kept_off_screen_or_the_story_is_left(drive, library):
    driver = set_up(drive, library, "moosejaw", "ladies_choice")
    driver.click("Begin")
    table = driver.play.table
    driver.key("x")
    driver.click("Topics, from here on")
    leave_out(driver, "harm_to_children")
    leave_out(driver, "gore")
    driver.click("Keep it off screen")
    driver.click("Carry on")
    assert safety.limits(table) == safety.Limits({"harm_to_children", "gore"}, {"gore"})
    driver.key("x")
    driver.click("Topics, from here on")
    driver.click("harm_to_children")
    driver.click("Leave this story")
    assert isinstance(driver.scene, TitleScene)
    assert not driver.app.projector.blackout


def night(library):
    rules = library.rules("obero", "beth")
    state, events = rules.start(1, GAMES["obero"].quick_setup(1, 2))
    table = Table(rules, state)
    table.begin(events)
    return table


def test_a_monsters_other_name_outlasts_undo_and_goes_when_the_topic_is_let_back(library):
    def name():
        return table.rules.unpack(table.save().state).kinds["dancing_man"].name

    table = night(library)
    table.submit(table.offers()[0].command())
    safety.set_limits(table, safety.Limits(omitted={"racist_violence"}))
    table.undo()
    assert name() == "Thing in the Pines"
    safety.set_limits(table, safety.Limits())
    assert name() == "Dancing Man"


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_topics_stay_under_the_pointer_when_the_story_objects(drive, size):
    app = drive("obero", size=size)
    app.key("t")

    def places():
        return [pane.shown(it).topleft for pane, it in app.scene.form.named() if it.name in TOPICS]

    before = places()
    app.key("left")
    for _ in before[1:]:
        app.key("down")
        app.key("left")
    assert "Keep it off screen" in app.names()
    assert places() == before
