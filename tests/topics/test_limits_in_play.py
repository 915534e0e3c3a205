"""A limit set in mid-game leaves the table with what it would have had if it had asked at the start."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from game.catalog import GAMES
from game.content.battle_maps import grid_over
from game.engine.battle_maps import BattleMap, Token
from game.engine.events import Line, Text, Versions
from game.engine.offers import ROLL, Command
from game.engine.props import Exhibit, showing, speaking
from game.engine.seats import GM, GM_ONLY, PLAYERS
from game.engine.substitutes import Substitutes
from game.games.obero.rules.context import NightContext
from game.storage.saves import Save
from game.table import safety
from game.table.desk import CORRECT, Desk
from game.table.library import StoryLibrary
from game.table.retelling import STRUCK
from game.table.safety import Limits
from game.table.simulate import bot_command
from game.table.table import Table
from game.ui.menus import starting
from game.ui.menus.screens import screens_of
from game.ui.recap.page import recap_page

STORIES = [
    it.header
    for it in StoryLibrary(GAMES).built_in_packs
    if not it.header.blank and it.header.id != "kiosk_moosejaw"
]


def new_table(rules, seed, limits=None, players=2):
    state, events = rules.start(seed, GAMES[rules.game].quick_setup(seed, players))
    if limits:
        rules.limit(state, limits.veiled, limits.omitted)
    table = Table(rules, state)
    table.begin(events)
    return table


def state_of(table):
    return table.rules.unpack(table.save().state)


def bot_steps(table, seed):
    bot = GAMES[table.rules.game].bots["careful"](seed)
    while not table.finished:
        command = bot_command(table.rules, state_of(table), bot)
        table.submit(command)
        yield command


def reopened(save, library, path):
    return Table.resume(msgspec.json.decode(msgspec.json.encode(save), type=Save), path, library)


def as_older_save(save):
    """As the first saves of format 1 were: a line had only its words."""

    def older(packed):
        state = msgspec.json.decode(packed)
        for step in (it for it in state.get("agenda", ()) if it["do"] == "pick_extra"):
            step["what"] = " ".join(step["what"])
        return msgspec.Raw(msgspec.json.encode(state | {"heard": [int(it[1:]) for it in state["heard"]]}))

    lines = tuple(replace(it, versions=None, passage_id="", variant="text", number=0) for it in save.lines)
    undo = tuple(replace(it, state=older(it.state)) for it in save.undo)
    return replace(save, format=1, lines=lines, state=older(save.state), undo=undo, last_line=0)


def on_show(table):
    """All that a screen, a wall or a recap is drawn from."""
    save = table.save()
    lines = [replace(it, versions=None, number=0) for it in table.timeline.shown(GM) if it.text != STRUCK]
    view = table.rules.view(state_of(table), PLAYERS)  # saving puts the clues in order
    return lines, table.prompt(), table.offers(), view, [it.label for it in save.undo], save.summary


def compare_with_limits_from_the_start(library, path, header, seed):
    rules, rng = library.rules(header.game, header.id), Random(seed)
    plain = new_table(rules, seed)
    played = [(command, plain.save()) for command in bot_steps(plain, seed)]
    wishes = [Limits(set(rules.topics)), Limits(omitted=rules.topics - rules.premise)]
    for topic in sorted(rules.topics):
        wishes.append(Limits({topic}) if topic in rules.premise or seed % 2 else Limits(omitted={topic}))
    for number, limits in enumerate(wishes):
        moment = len(played) - 1 if number < 2 else rng.randrange(len(played))
        expected, save = new_table(rules, seed, limits), played[moment][1]
        for command, _ in played[: moment + 1]:
            expected.submit(command)
        for stored in (as_older_save(save), save):
            table = reopened(stored, library, path)
            # Going by way of the milder level must end in the same place.
            safety.set_limits(table, Limits(limits.veiled | limits.omitted))
            safety.set_limits(table, limits)
            assert on_show(table) == on_show(expected)
        table = reopened(table.save(), library, path)
        for command, _ in played[moment + 1 :][:3]:
            table.submit(command)
            expected.submit(command)
            assert on_show(table) == on_show(expected)
        for _ in range(min(6, len(table.save().undo))):
            table.undo()
            expected.undo()
            assert on_show(table) == on_show(expected)


@pytest.mark.parametrize("header", STORIES, ids=lambda header: header.id)
def test_a_limit_set_at_any_moment_is_as_good_as_one_set_at_the_start(library, home, header):
    compare_with_limits_from_the_start(library, home, header, 14)


def beneath_the_pines(library):
    """The first roll of the night is against the Dancing Man, who has spoken."""
    table = new_table(library.rules("obero", "beth"), 14)
    next(it for it in bot_steps(table, 14) if table.prompt().kind == "explore")
    table.host(True)
    desk = Desk(table)
    desk.rule(Command("place", ("dancing_man", state_of(table).focus, "watching")))
    desk.rule(speaking("", "dancing_man", "Dancing Man").command("Look up."))
    desk.rule(showing("", "portrait:dancing_man", "Dancing Man").command())
    assert "Dancing Man" in table.prompt().title
    return table, desk


def test_a_monster_that_is_left_out_goes_from_rolls_portraits_undo_and_the_recap(library):
    table, desk = beneath_the_pines(library)
    table.submit(Command(ROLL, dice=(1,) * len(table.prompt().dice)))
    tokens = (Token("Dancing Man", "dancing_man", 1, 1),)
    desk.lay(BattleMap("0" * 20, "Woods", (9, 9), grid_over((9, 9)), tokens), "Play on it")
    table.timeline.reveal()
    before = recap_page(GAMES["obero"], table, screens_of(GAMES["obero"]).recap)
    safety.set_limits(table, Limits(omitted={"racist_violence"}))
    after = recap_page(GAMES["obero"], table, screens_of(GAMES["obero"]).recap)
    assert "Dancing Man" in before and "Dancing Man" not in after and "Thing in the Pines" in after
    assert [it.speaker for it in table.timeline.shown(GM) if it.text == "Look up."] == ["stranger"]
    assert [(it.name, it.sprite) for it in desk.layout.tokens] == [("Thing in the Pines", "stranger")]
    assert b"Dancing Man" not in msgspec.json.encode(table.save())
    while table.undoable:
        table.undo()
        assert table.exhibit == Exhibit()


def test_correcting_a_roll_from_before_a_limit_keeps_the_limit(library):
    table, desk = beneath_the_pines(library)
    table.submit(Command(ROLL, dice=(1,) * len(table.prompt().dice)))
    safety.set_limits(table, Limits(omitted={"suicide"}))
    desk.rule(Command(CORRECT, ("1",)))
    assert safety.limits(table) == Limits({"suicide"}, {"suicide"})
    assert not any("Dancing Man" in it.title for it in table.timeline.shown(GM))


def test_skipping_puts_away_what_the_desk_has_on_show(library):
    table, _ = beneath_the_pines(library)
    assert table.exhibit.picture
    safety.skip(table)
    assert table.exhibit == Exhibit()


def test_an_older_save_is_held_to_the_limits_that_it_has(library, home):
    table, _ = beneath_the_pines(library)
    state = state_of(table)
    state.veiled = state.omitted = frozenset({"suicide"})
    save = as_older_save(replace(table.save(), state=msgspec.Raw(table.rules.pack(state))))
    table = reopened(save, library, home)
    assert b"Dancing Man" not in msgspec.json.encode(table.save())
    assert table.exhibit == Exhibit("portrait:stranger", "Thing in the Pines")
    assert not any("Rope creaks" in it.text for it in table.timeline.shown(GM))


@pytest.mark.parametrize("older", [False, True])
def test_a_retold_line_keeps_its_slots_and_its_place_and_never_goes_back(library, home, older):
    table = new_table(library.rules("obero", "beth"), 1)
    state = state_of(table)
    state.travellers["t1"].name = "[Ann]* {who}"
    night = NightContext(table.rules.book, state, [Text("It is raining.")])
    night.say("clings", "moaning_man")
    table.commit(state, night.events, "")
    table = reopened(as_older_save(table.save()) if older else table.save(), library, home)
    told = []
    for limits in (Limits({"drowning"}), Limits(), Limits(omitted={"drowning"}), Limits({"drowning"})):
        safety.set_limits(table, limits)
        told.append(table.timeline.shown(GM)[-1].text.removeprefix("Arms and legs lock round [Ann]* {who}, "))
    assert told == ["cold as the bottom of the bay."] * 2 + ["as cold as a cellar wall."] * 2
    assert table.timeline.shown(GM)[-2].text == "It is raining."


def test_a_line_with_no_version_without_its_topic_is_struck_and_stays_secret(library):
    table = new_table(library.rules("obero", "beth"), 1)
    line = Text("Blood.", versions=Versions(("gore",), "", ""), audience=GM_ONLY)
    table.commit(state_of(table), [line], "")
    safety.set_limits(table, Limits({"gore"}))
    assert table.timeline.shown(GM)[-1] == Line("note", STRUCK, audience=GM_ONLY, number=table.timeline.last)


def test_a_name_is_replaced_only_whole_and_only_once():
    substitutes = Substitutes({"Widow": "Grey Widow"}, {}, ["Wind Widow"])
    once = substitutes.text("The Widow’s Widower meets the Wind Widow.")
    assert once == substitutes.text(once) == "The Grey Widow’s Widower meets the Wind Widow."


def test_a_storys_own_cue_does_not_sound_a_monster_that_is_left_out(library):
    rules = library.rules("obero", "county_line")

    def sounds(limits):
        night = NightContext(rules.book, state_of(new_table(rules, 1, limits)), [])
        night.recite(next(it.tell for it in night.story.choices if "held correspondence" in it.label))
        return {getattr(it, "sound", "") for it in night.events}

    assert sounds(None) - sounds(Limits(omitted={"suicide"})) == {"dancing_man"}


def at_the_wreck(drive, library):
    table = new_table(library.rules("moosejaw", "thunder_creek"), 1)
    table.submit(Command("go", ("wreck",)))
    driver = drive()
    starting._resume(driver.app.services, table)
    driver.app.services.stack.settle()
    driver.frame()
    driver.to_prompt()
    return driver


def keep_gore_off_screen(driver):
    driver.key("x")
    for name in ("Topics, from here on", "gore", "Done", "Carry on"):
        driver.click(name)


def test_a_passage_that_was_waiting_its_turn_comes_up_mild_on_the_screen_and_the_wall(drive, library):
    driver = at_the_wreck(drive, library)
    driver.app.projector.open()
    driver.key("1")
    assert any("Blood has frozen" in it.text for it in driver.play.table.timeline.shown(GM))
    assert not any("Blood has frozen" in it.text for it in driver.play.playback.shown)
    read = len(driver.play.playback.shown)
    keep_gore_off_screen(driver)
    assert len(driver.play.playback.shown) <= read + 1 < len(driver.play.table.timeline.shown(GM))
    driver.to_prompt()
    driver.wait(0.5)
    follower = driver.app.projector.layout.follower
    assert driver.play.playback.shown == driver.play.table.timeline.shown(GM)
    for lines in (driver.play.playback.shown, (*follower.read, *follower.unread)):
        told = " ".join(it.text for it in lines)
        assert "You look once at the front seats" in told and "Blood" not in told
    assert (driver.play.presenter.view.places["wreck"].mood, driver.play.animator.stage.tags) == (
        "gory",
        set(),
    )


def test_a_frozen_wall_does_not_bring_back_what_the_table_stopped_at(drive, library):
    driver = at_the_wreck(drive, library)
    projector = driver.app.projector
    projector.open()
    driver.key("1")
    driver.to_prompt()
    assert driver.play.animator.stage.tags == {"gory"}
    driver.key("f")
    keep_gore_off_screen(driver)
    assert (projector.frozen, projector.blackout) == (False, True)
    assert "B brings it back" in projector.message
