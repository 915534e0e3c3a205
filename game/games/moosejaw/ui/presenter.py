"""Moose Jaw as it is drawn and clicked."""

import math
from collections.abc import Container, Sequence

import pygame
from pygame import Rect, Surface

from game.engine.offers import Offer, Prompt
from game.games.moosejaw.rules.sheet import PlaceId
from game.games.moosejaw.rules.view import ManView, MooseJawView
from game.games.moosejaw.ui import sheets
from game.games.moosejaw.ui.animator import HOME, TOWN, MooseJawAnimator
from game.games.moosejaw.ui.clue_board import ClueBoard
from game.ui.base.colours import CREAM, GOLD
from game.ui.base.look import Look
from game.ui.board.routes import Point
from game.ui.play.battle_map import name_tag
from game.ui.play.presenter import GamePresenter, Submit, Tool
from game.ui.play.sheets import SheetCard, lay_sheets
from game.ui.play.window_view import WindowView
from game.ui.widgets.form import Pane

HEAD_HEIGHT = 50
ROOMY = 900  # a narrower town has room only for the numbers, and the name of the place in hand


class MooseJawPresenter(GamePresenter[MooseJawView]):
    animator_type = MooseJawAnimator
    animator: MooseJawAnimator
    sheets_height = 164
    _labelled: Sequence[tuple[PlaceId, Rect]] = ()  # the main window's, for it to click

    def sheets(self, viewport: WindowView, pane: Pane, prompt: Prompt | None) -> None:
        acting, men = prompt.who if prompt else "", self.view.men
        lay_sheets(viewport, pane, [self.sheet(viewport, it, acting == str(it.number)) for it in men])

    def sheet(self, viewport: WindowView, man: ManView, acting: bool) -> SheetCard:
        sprites, players = self.services.sprites, self.view.players
        return SheetCard(
            lambda width: viewport.keep(sheets.man_card, sprites, man, acting, players, width),
            lambda: viewport.keep(sheets.man_face, sprites, man),
            acting,
        )

    def headings(self, viewport: WindowView) -> None:
        view, animator, margin = self.view, self.animator, viewport.look.px(14)
        width, spent = viewport.area.w - 2 * margin, view.scenes_spent
        clock = viewport.keep(sheets.clock, view.night, spent, animator.minutes, animator.machine_gone, width)
        corner = viewport.place(clock, topleft=(viewport.area.x + margin, viewport.area.y + margin))
        here = next((it for it in view.places.values() if it.id == animator.setting), None)
        if here and animator.curtain == 0:
            plate = viewport.keep(sheets.place_plate, here, width)
            top = corner.top if plate.width + corner.w + margin <= width else corner.bottom + margin
            viewport.place(plate, topright=(viewport.area.right - margin, top))

    def annotate(
        self, surface: Surface, viewport: WindowView, offers: Sequence[Offer], focused: Offer | None
    ) -> None:
        view, animator = self.view, self.animator
        if animator.curtain == 0 and any(offer.verb == "go" for offer in offers):
            labelled = self._label_places(viewport, focused.args if focused else ())
            if viewport is animator.cameras.viewports[0]:
                self._labelled = labelled
        elif animator.curtain == 0 and animator.setting in view.places and not animator.effects.active:
            chosen = focused.args[0] if focused and focused.verb == "who" else ""
            for who, actor in animator.actors.items():
                if actor.opacity == 1 and (who == chosen or not who.isdigit()):
                    tag = viewport.keep(name_tag, actor.name, GOLD if who == chosen else CREAM)
                    viewport.tag(tag, actor.at, HEAD_HEIGHT)
        if animator.ringing and animator.setting == HOME:
            self._draw_ringing(surface, viewport)

    def _label_places(self, viewport: WindowView, focused: Container[str]) -> list[tuple[PlaceId, Rect]]:
        """Returns what can be clicked: the labels, and then the buildings."""
        assert self.animator.stage
        markers = {marker.name: marker for marker in reversed(self.animator.stage.board.all("place"))}
        places = [place for place in self.view.places.values() if place.id in markers]
        named = viewport.area.w >= viewport.look.em(ROOMY)
        labels, buildings = [], []
        for place in sorted(places, key=lambda it: not named and it.id not in focused):
            chosen, building = place.id in focused, viewport.on_screen(markers[place.id].rect)
            picture = viewport.keep(sheets.place_label, place, chosen, named or chosen)
            labels.append((place.id, viewport.place(picture, midtop=building.midbottom)))
            buildings.append((place.id, building))
        return labels + buildings

    def _draw_ringing(self, surface: Surface, viewport: WindowView) -> None:
        centre = viewport.camera.to_screen(self.animator.spot("phone")[0])
        for ring in range(3):
            reach = viewport.look.px(26 + 54 * ((self.animator.now * 0.7 + ring / 3) % 1))
            bounds = Rect(0, 0, 2 * reach, 2 * reach).move_to(center=centre)
            for middle in (0.4, math.pi - 0.4):
                pygame.draw.arc(surface, GOLD, bounds, middle - 0.45, middle + 0.45, viewport.look.px(4))

    def offer_at(self, viewport: WindowView, point: Point, offers: Sequence[Offer]) -> Offer | None:
        actors = self.animator.actors.items()
        under = [("who", who) for who, actor in actors if viewport.on_figure(point, actor.at, HEAD_HEIGHT)]
        if self.animator.setting == TOWN:
            under += [("go", place) for place, area in self._labelled if area.collidepoint(point)]
        return next((offer for hit in under for offer in offers if (offer.verb, *offer.args) == hit), None)

    def badge(self, look: Look, offer: Offer) -> Surface | None:
        if offer.verb == "who":
            return self.services.sprites.portrait(self.view.men[int(offer.args[0]) - 1].look, look.px(80))
        return None

    def tool(self, submit: Submit | None) -> Tool:
        label = f"Clues: {len(self.view.clues)}"
        return Tool(label, "c", lambda: ClueBoard(self.services, self.table, self.view))
