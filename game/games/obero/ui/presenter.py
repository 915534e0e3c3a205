"""Obero as it is drawn and clicked."""

from collections.abc import Sequence

from pygame import Surface

from game.engine.offers import Offer, Prompt
from game.games.obero.rules.view import NightView, TravellerView
from game.games.obero.ui import marks, sheets
from game.games.obero.ui.animator import OberoAnimator
from game.games.obero.ui.items import Items
from game.games.obero.ui.targets import CLICKABLE_ASIDES, Target, first_step, targets
from game.ui.base.colours import CREAM, GOLD, ROSE, TEAL
from game.ui.base.look import Look
from game.ui.board.routes import Point
from game.ui.play.presenter import GamePresenter, Submit, Tool
from game.ui.play.sheets import SheetCard, lay_sheets
from game.ui.play.window_view import WindowView
from game.ui.widgets.form import Pane

MOST_CARDS = 4
ABOVE_DICE = 0.6  # of the map's height. A sheet that would reach lower is left to the card at the foot


class OberoPresenter(GamePresenter[NightView]):
    animator_type = OberoAnimator
    animator: OberoAnimator
    sheets_height = 180
    large_headings_height = 200
    _acting = ""
    _asides: Sequence[Offer] = ()
    _pointed: Offer | None = None  # an aside under the pointer, which the list cannot focus
    _pointed_in: WindowView | None = None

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
        animator, sprites = self.animator, self.services.sprites
        if not (animator.stage and offers):
            return []
        return list(targets([*offers, *self._asides], self.view, animator.map_figures, sprites))

    def headings(self, viewport: WindowView) -> None:
        look, view, animator, sprites = viewport.look, self.view, self.animator, self.services.sprites
        margin, gap = look.px(14), look.px(8)
        width, top = viewport.area.w - 2 * margin, viewport.area.y + margin
        goal = "" if look.large and view.round else view.goal  # a fight needs the room
        notices = [viewport.keep(sheets.clock_and_goal, view.clock, view.turns - view.turn, goal, width)]
        if view.static:
            notices.append(marks.readout(viewport, sprites, animator.now, tape=False))
        if animator.taping:
            notices.append(marks.readout(viewport, sprites, animator.now, tape=True))
        warnings = [("Something is near", ROSE)] if animator.unplaced_warning else []
        warnings += [("Nothing burns here", TEAL)] if view.no_fire else []
        for notice in notices + [viewport.keep(marks.tag, *warning) for warning in warnings]:
            top = viewport.place(notice, topleft=(viewport.area.x + margin, top)).bottom + gap
        unmade = (it for it in view.travellers if not it.made)
        begun = (it for it in unmade if it.id == self._acting or it.power.original)
        if rolled := next((it for it in view.travellers if it.id == animator.introduced), next(begun, None)):
            sheet = viewport.keep(sheets.rolling_sheet, sprites, rolled, width)
            if top + sheet.height <= viewport.clear.y + viewport.clear.h * ABOVE_DICE:
                viewport.place(sheet, midtop=(viewport.clear.centerx, top))

    def annotate(
        self, surface: Surface, viewport: WindowView, offers: Sequence[Offer], focused: Offer | None
    ) -> None:
        animator = self.animator
        if animator.curtain or not animator.stage:
            return
        focused = (self._pointed if viewport is self._pointed_in else None) or focused
        map_figures, view, sprites = animator.map_figures, self.view, self.services.sprites
        found, notices = self._targets(offers), viewport.taken[:]
        chosen = next((it for it in found if it.offer == focused), None)
        in_sight = chosen and viewport.camera.view.collidepoint(chosen.pin)
        if focused and focused.verb == "go" and not in_sight:
            chosen = first_step(focused, view, map_figures.floor, animator.atlas)
            found += [chosen] if chosen else []
        # The figures are shared, so only the main window turns them.
        if viewport in animator.cameras.viewports[:1]:
            map_figures.face_opponents((view.room, chosen.pin) if chosen else None)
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
        marks.draw_signs(surface, viewport, map_figures.floor, view, animator.now)
        marks.draw_fittings(surface, viewport, map_figures.floor, view)
        keys = {offer: str(number) for number, offer in enumerate(offers[:9], 1)}
        pins = [(keys.get(it.offer, ""), it) for it in found]
        marks.draw_pins(surface, viewport, pins, chosen, map_figures.floor.spot(view.room, 0), animator.now)
        marks.draw_rising(viewport, animator.risings, animator.now, notices)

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
        night = self.animator.rules.book.story
        gear = {it.id: it.icon or it.id for it in (*night.weapons, *night.items)}
        things = [thing for who in self.view.travellers for thing in who.things]
        carried = {name: thing.icon for thing in things for name in (thing.id, thing.kind)}
        icons = {} if offer.verb in ("go", "choose", "search") else gear | carried
        icon = next((icons[name] for name in reversed(offer.args) if name in icons), "")
        return self.services.sprites.icon(icon, look.em(34, 0.5)) if icon else None

    def tool(self, submit: Submit | None) -> Tool:
        offers = self.table.offers() if submit else []
        self._asides = [offer for offer in offers if offer.aside and offer.verb in CLICKABLE_ASIDES]
        self._pointed = None
        return Tool("Items", "i", lambda: Items(self.services, self.view, offers, submit, self._acting))
