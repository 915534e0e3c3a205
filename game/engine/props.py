"""What a game master can do in any game: speak, show a picture, roll free dice and fire an effect."""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.desk import Card, Control, Number, Option, Page, Pick, Words
from game.engine.dice import Streams
from game.engine.events import Cue, Event, Note, Rolled, Text
from game.engine.seats import EVERYONE, GM_ONLY

VERBS = "table_say", "table_show", "table_dice", "table_effect", "table_sound"
SAY, SHOW, DICE, EFFECT, SOUND = VERBS
MOST_DICE = 6
LONGEST_CAPTION = 160


class Exhibit(Struct, frozen=True):
    """What is held up over the map until it is put away."""

    picture: Annotated[str, Meta(pattern=r"^((portrait|icon|file):[\w-]{1,80})?\Z")] = ""
    caption: str = ""


class Props(Struct, frozen=True):
    """What the screen has to offer, since the engine knows nothing of it."""

    pictures: tuple[Option, ...] = ()
    effects: tuple[Option, ...] = ()
    sounds: tuple[Option, ...] = ()
    figures: tuple[Option, ...] = ()


def speaking(label: str, portrait: str = "", name: str = "") -> Control:
    """A control, for any page, that adds a line to the story."""
    return Control(SAY, label, (portrait, name), (Words("The words"),))


def showing(label: str, picture: str, caption: str = "") -> Control:
    """A control, for any page, that holds one picture up."""
    return Control(SHOW, label, (picture, caption[:LONGEST_CAPTION]))


def shared_page(props: Props, exhibit: Exhibit) -> Page:
    caption = Words("Caption", optional=True, longest=LONGEST_CAPTION)
    show = (
        speaking("Narrate"),
        Control(SHOW, "Show a line", ("",), (Words("The line", longest=LONGEST_CAPTION),)),
        Control(SHOW, "Show a picture", (), (Pick("Picture", props.pictures), caption)),
        *([showing("Put it away", "")] if exhibit != Exhibit() else []),
    )
    many = (Number("Dice", 1, MOST_DICE, 2), Number("Bonus", -20, 20))
    dice = (
        Control(DICE, "One die", ("open", "1", "0")),
        Control(DICE, "One in secret", ("secret", "1", "0")),
        Control(DICE, "Several", ("open",), many),
        Control(DICE, "Several in secret", ("secret",), many),
    )
    effects = (Control(EFFECT, effect.label, (effect.id,)) for effect in props.effects)
    sound = Control(SOUND, "Play a sound", (), (Pick("Sound", props.sounds),))
    cards = (
        Card("Show the table", "To show a picture of your own, drop its file on the window.", show),
        Card("Free dice", "They change nothing, and no die to come.", dice),
        Card("Effects", "", (*effects, sound)),
    )
    return Page("table", "Table", cards)


def use_prop(verb: str, args: tuple[str, ...], streams: Streams) -> list[Event]:
    if verb == SAY:
        portrait, name, words = args
        return [Text(words.strip(), portrait, name)]
    if verb == DICE:
        how, count, bonus = args[0], int(args[1]), int(args[2])
        audience = GM_ONLY if how == "secret" else EVERYONE
        faces = tuple(streams.d6(f"free/{how}") for _ in range(count))
        terms = " + ".join(map(str, faces)) + (f" {'+' if bonus > 0 else '−'} {abs(bonus)}" if bonus else "")
        total = f" = {sum(faces) + bonus}" if bonus or count > 1 else ""
        rolled = Rolled(faces, tuple("light" for _ in faces), False, audience=audience)
        return [rolled, Note(f"The game master rolls {terms}{total}.", audience=audience)]
    return [Cue(effect=args[0]) if verb == EFFECT else Cue(sound=args[0])]
