"""The desk's page for a game master's own maps, and what its controls do."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.battle_maps import LONGEST_NAME, BattleMap, Token
from game.engine.desk import Card, Control, Option, Page, Pick, Words, options
from game.engine.events import Event, Text
from game.engine.offers import Command
from game.engine.rules import State

Figures = tuple[Option, ...]
PREFIX = "map_"
LISTED_FITTINGS = 40
MOVE_PARTY = "Move the party"
_REVEAL_ALL = "The table will see the whole map, and every figure on it that is not hidden."
_COVER_ALL = "The fog will fall on everything that the table has uncovered."


def map_page(state: State, figures: Figures) -> Page:
    layout = state.layouts.get(state.laid)
    cards = list(_cards(layout, figures)) if layout else []
    for copy, other in state.layouts.items():
        if copy != state.laid:
            loss = f"{other.title} leaves this game, with its figures and all that has been uncovered."
            forget = Control("map_forget", "Forget it", (copy,), confirm=loss)
            controls = Control("map_up", "Play on it", (copy,)), forget
            cards.append(Card(other.title, "As you left it.", controls))
    return Page("map", "Map", tuple(cards))


def _cards(layout: BattleMap, figures: Figures) -> Iterator[Card]:
    areas = options({area.id: area.title for area in layout.areas})
    where = Pick("Where", areas)
    dark, lit = (tuple(it for it in areas if (it.id in layout.shown) == shown) for shown in (False, True))
    name = Words("Name", optional=True, longest=LONGEST_NAME)
    all_shown, none_shown = "" if dark else "No fog is left.", "" if lit else "Nothing is uncovered."
    # Every control is always here, so that none ever comes to lie where another was.
    controls = (
        Control("map_party", MOVE_PARTY, (), (where,)),
        Control("map_reveal", "Reveal", (), (Pick("Where", dark),), closed=all_shown),
        Control("map_cover", "Cover", (), (Pick("Where", lit),), closed=none_shown),
        Control("map_add", "Add a figure", (), (Pick("Figure", figures), name, where)),
        Control("map_away", "Back to the story’s map"),
        Control("map_reveal_all", "Reveal all", closed=all_shown, confirm=_REVEAL_ALL),
        Control("map_cover_all", "Cover all", closed=none_shown, confirm=_COVER_ALL),
    )
    yield Card(layout.title, "", controls, steady=True)
    near = [(n, it) for n, it in enumerate(layout.fittings) if layout.within_reach(it)][:LISTED_FITTINGS]
    if near:
        labels = {str(n): f"{'Shut' if it.opened else 'Open'} {it.title}" for n, it in near}
        verbs = (Control("map_open", label, (number,)) for number, label in labels.items())
        holds = "\n".join(f"{it.title}: {it.holds}" for _, it in near if it.holds)
        yield Card("Doors and containers in sight", holds, tuple(verbs))
    for number, token in enumerate(layout.tokens):
        args = (str(number),)
        own = (
            Control("map_send", "Move", args, (where,)),
            Control("map_hide", "Show" if token.hidden else "Hide", args),
            Control("map_remove", "Remove", args),
        )
        unseen = "Hidden" if token.hidden else "" if token.party or layout.in_sight(token) else "In the fog"
        tag = " · ".join(filter(None, (layout.area_at(token.x, token.y).title, unseen)))
        yield Card(token.name, "", own[:2] if token.party else own, tag=tag)


def use_map(state: State, command: Command, figures: Figures, events: list[Event]) -> None:
    """Carry out one of the page's controls. Its values are known to be allowed."""
    match command.verb.removeprefix(PREFIX), *command.args:
        case "up", copy:
            state.laid = copy
        case "forget", copy:
            del state.layouts[copy]
        case ("away",):
            state.laid = ""
        case _:
            state.layouts[state.laid] = _changed(state.layouts[state.laid], command, figures, events)


def _changed(layout: BattleMap, command: Command, figures: Figures, events: list[Event]) -> BattleMap:
    match command.verb.removeprefix(PREFIX), *command.args:
        case "party", area:
            return layout.sent([n for n, token in enumerate(layout.tokens) if token.party], area)
        case "reveal" | "cover" as verb, area:
            return layout.fogged([area], verb == "cover")
        case ("reveal_all" | "cover_all" as verb,):
            return layout.fogged([area.id for area in layout.areas], verb == "cover_all")
        case "add", sprite, name, area:
            name = " ".join(name.split()) or next(it.label for it in figures if it.id == sprite)
            last = len(layout.tokens)
            return layout.with_token(last, Token(name, sprite, 0, 0)).sent([last], area)
        case "open", number:
            fitting = layout.fittings[int(number)]
            if fitting.holds and not fitting.opened:
                events.append(Text(fitting.holds))
            return layout.opened(int(number))
        case "send", number, area:
            return layout.sent([int(number)], area)
        case "hide", number:
            token = layout.tokens[int(number)]
            return layout.with_token(int(number), replace(token, hidden=not token.hidden))
    return layout.with_token(int(command.args[0]))
