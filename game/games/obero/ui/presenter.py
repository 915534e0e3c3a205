"""Obero as it is drawn and clicked."""

from collections.abc import Callable, Iterator, Sequence

from pygame import Surface

from game.engine.offers import Command, Offer, Prompt
from game.games.obero.rules.rules import Obero
from game.games.obero.rules.view import NightView, TravellerView
from game.games.obero.ui import marks, sheets
from game.games.obero.ui.ending import OberoEnding, Onward
from game.games.obero.ui.items import Items
from game.games.obero.ui.setup import OberoSetup
from game.games.obero.ui.staging import Staging
from game.games.obero.ui.targets import CLICKABLE_ASIDES, Target, first_step, heap, targets
from game.table.table import Table
from game.ui.base.look import CREAM, GOLD, ROSE, TEAL, Look
from game.ui.board.routes import Point
from game.ui.board.stage import Figure, Light, Sight
from game.ui.board.stages import Stages
from game.ui.play.presenter import Tool
from game.ui.play.sheets import SheetCard, lay_sheets
from game.ui.play.window_view import WindowView
from game.ui.scene.scene import AppServices, Scene
from game.ui.widgets.form import Pane

MOST_CARDS = 4
ABOVE_DICE = 0.6  # of the map's height. A sheet that would reach lower is left to the card at the foot
WIDEST_LIGHT = 260
MOST_LYING = 5  # things drawn on one floor


class OberoPresenter(Staging):
    sheets_height = 180
    large_headings_height = 200

    def __init__(
        self,
        services: AppServices,
        table: Table[NightView],
        onward: Onward | None = None,
        stages: Stages | None = None,
    ) -> None:
        assert isinstance(table.rules, Obero)
        # The set-up screen has already built the first stage, for its backdrop.
        built = next((it.stages for it in services.stack.scenes if isinstance(it, OberoSetup)), stages)
        super().__init__(services, table.view(), table.rules, built)
        night = table.rules.book.story
        self._icons = {gear.id: gear.icon or gear.id for gear in (*night.weapons, *night.items)}
        self._onward, self._acting = onward, ""
        self._asides: list[Offer] = []
        self._pointed: Offer | None = None  # an aside under the pointer, which the list cannot focus
        self._pointed_in: WindowView | None = None

    @property
    def busy(self) -> bool:
        rising = any(self.now < it.since + marks.RISE_SECONDS for it in self.risings)
        pieces = self.map_figures.pieces.values() if self.map_figures else ()
        return super().busy or rising or any(piece.moving for piece in pieces)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.map_figures:
            self.map_figures.update(dt)

    def figures(self) -> list[Figure]:
        assert self.map_figures
        sprites = self.services.sprites
        return [
            *(it.figure(sprites) for it in self.map_figures.pieces.values() if it.opacity),
            *self._lying(),
        ]

    def _lying(self) -> Iterator[Figure]:
        assert self.map_figures
        floor = self.map_figures.floor
        size = round(16 * floor.scale)
        for room in floor.rooms.keys() & {it.room for it in self.view.floor}:
            x, y = heap(floor, room)
            things = [it.thing for it in self.view.floor if it.room == room][:MOST_LYING]
            for n, thing in enumerate(things):
                across = (n - (len(things) - 1) / 2) * size * 0.7
                yield Figure(
                    self.services.sprites.icon(thing.icon, size), x + across, y + n % 2 * 3, shadow=False
                )

    def lights(self) -> list[Light]:
        assert self.map_figures
        floor, pieces = self.map_figures.floor, self.map_figures.pieces.values()
        # A room that the game master has lit has no lamps of its own on the map.
        relit = (it.id for it in self.view.rooms if it.lit and not self.atlas.rooms[it.id].lit)
        areas = (floor.area(room) for room in relit if room in floor.rooms)
        overhead = [Light(*area.center, radius=min(WIDEST_LIGHT, max(area.size) * 0.8)) for area in areas]
        return overhead + [light for piece in pieces if piece.present for light in piece.lights()]

    def sight(self) -> Sight:
        """By where the figures are now, since the view may be rooms ahead of them."""
        assert self.map_figures
        floor, pieces = self.map_figures.floor, self.map_figures.pieces.values()
        occupied = {self.leaving, self.view.room, *(it.room for it in pieces if not it.monster)}
        lamplit = any(it.lamp for it in pieces)
        sight = floor.unvisited_sight()
        for room in self.view.rooms:
            passing = "seen" if room.lit or lamplit else "dark"
            now = passing if room.sight == "remembered" else room.sight
            sight[room.id] = now if room.id in occupied else "seen" if floor.small else "remembered"
        return sight

    def sheets(self, viewport: WindowView, pane: Pane, prompt: Prompt | None) -> None:
        self._acting = prompt.who if prompt else ""
        party = list(self.view.travellers)
        for gone in [it for it in party if "gone" in it.conditions][: max(0, len(party) - MOST_CARDS)]:
            party.remove(gone)
        lay_sheets(viewport, pane, [self._sheet(viewport, who) for who in party])

    def _sheet(self, viewport: WindowView, who: TravellerView) -> SheetCard:
        sprites, acting = self.services.sprites, who.id == self._acting
        return SheetCard(
            lambda width: viewport.keep(sheets.traveller_card, sprites, who, acting, width),
            lambda: viewport.keep(sheets.traveller_face, sprites, who),
            acting,
        )

    def _targets(self, offers: Sequence[Offer]) -> list[Target]:
        if not (self.map_figures and offers):
            return []
        return list(targets([*offers, *self._asides], self.view, self.map_figures, self.services.sprites))

    def headings(self, viewport: WindowView) -> None:
        look, view, sprites = viewport.look, self.view, self.services.sprites
        margin, gap = look.px(14), look.px(8)
        width, top = viewport.area.w - 2 * margin, viewport.area.y + margin
        goal = "" if look.large and view.round else view.goal  # a fight needs the room
        notices = [viewport.keep(sheets.clock_and_goal, view.clock, view.turns - view.turn, goal, width)]
        for tape in [False] * view.static + [True] * self.taping:
            notices.append(marks.gadget(viewport, sprites, tape, self.now))
        warnings = [("Something is near", ROSE)] * self.unplaced_warning
        warnings += [("Nothing burns here", TEAL)] * view.no_fire
        for notice in notices + [viewport.keep(marks.tag, *warning) for warning in warnings]:
            top = viewport.place(notice, topleft=(viewport.area.x + margin, top)).bottom + gap
        unmade = (
            it for it in view.travellers if not it.made and (it.id == self._acting or it.power.original)
        )
        if rolled := next((it for it in view.travellers if it.id == self.introduced), next(unmade, None)):
            sheet = viewport.keep(sheets.rolling_sheet, sprites, rolled, width)
            if top + sheet.height <= viewport.clear.y + viewport.clear.h * ABOVE_DICE:
                viewport.place(sheet, midtop=(viewport.clear.centerx, top))

    def annotate(
        self, surface: Surface, viewport: WindowView, offers: Sequence[Offer], focused: Offer | None
    ) -> None:
        if not self.map_figures or self.curtain:
            return
        focused = (self._pointed if viewport is self._pointed_in else None) or focused
        map_figures, view, sprites = self.map_figures, self.view, self.services.sprites
        found, notices = self._targets(offers), viewport.taken[:]
        chosen = next((it for it in found if it.offer == focused), None)
        if (
            focused
            and focused.verb == "go"
            and not (chosen and viewport.camera.view.collidepoint(chosen.pin))
        ):
            chosen = first_step(focused, view, map_figures.floor, self.atlas)
            found += [chosen] if chosen else []
        if viewport in self.viewports[:1]:  # the figures are shared, so only the main window turns them
            map_figures.square_up((view.room, chosen.pin) if chosen else None)
        health = {monster.id: monster.stamina for monster in view.monsters}
        foes = [monster.id for monster in view.monsters if monster.fighting]  # numbered as in the offers
        for who, piece in map_figures.pieces.items():
            named = piece.monster or who == self._acting or piece.room != view.room
            on_show = viewport.clear.collidepoint(viewport.camera.to_screen(piece.at))
            if named and on_show and piece.present and not (piece.walking or piece.carrier or piece.down):
                score = health.get(who)
                colour = ROSE if score and score.original else GOLD if who == self._acting else CREAM
                number = f" {foes.index(who) + 1}" if who in foes and len(foes) > 1 else ""
                label = viewport.keep(marks.tag, piece.name + number, colour, score)
                viewport.tag(label, piece.at, piece.height(sprites) + 4)
        marks.draw_signs(surface, viewport, map_figures.floor, view, self.now)
        marks.draw_fittings(surface, viewport, map_figures.floor, view)
        keys = {offer: str(number) for number, offer in enumerate(offers[:9], 1)}
        pins = [(keys.get(it.offer, ""), it) for it in found]
        marks.draw_pins(surface, viewport, pins, chosen, map_figures.floor.spot(view.room, 0), self.now)
        marks.draw_rising(viewport, self.risings, self.now, notices)

    def offer_at(self, viewport: WindowView, point: Point, offers: Sequence[Offer]) -> Offer | None:
        """The smallest thing under the pointer. Of several offers there, the suggested one."""
        at = viewport.camera.to_world(point)
        found = self._targets(offers) if viewport.clear.collidepoint(point) else []
        hits = [(area, it.offer) for it in found for area in it.areas if area.collidepoint(at)]
        hits.sort(key=lambda hit: (hit[0].w * hit[0].h, bool(hit[1].closed), not hit[1].suggested))
        offer = hits[0][1] if hits else None
        self._pointed, self._pointed_in = offer if offer and offer.aside else None, viewport
        return offer

    def badge(self, look: Look, offer: Offer) -> Surface | None:
        things = [thing for who in self.view.travellers for thing in who.things]
        carried = {name: thing.icon for thing in things for name in (thing.id, thing.kind)}
        icons = {} if offer.verb in ("go", "choose", "search") else self._icons | carried
        icon = next((icons[name] for name in reversed(offer.args) if name in icons), "")
        return self.services.sprites.icon(icon, look.em(34, 0.5)) if icon else None

    def tool(self, table: Table[NightView], submit: Callable[[Command], None] | None) -> Tool:
        offers = table.offers() if submit else []
        self._asides = [offer for offer in offers if offer.aside and offer.verb in CLICKABLE_ASIDES]
        self._pointed = None
        return Tool("Items", "i", lambda: Items(self.services, self.view, offers, submit, self._acting))

    def ending(self, table: Table[NightView]) -> Scene:
        return OberoEnding(self.services, table, self._onward)
