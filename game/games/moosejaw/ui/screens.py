"""What Moose Jaw brings to the window."""

from game.games.moosejaw.ui.ending import MooseJawEnding
from game.games.moosejaw.ui.presenter import MooseJawPresenter
from game.games.moosejaw.ui.recap import moosejaw_parts
from game.games.moosejaw.ui.setup import MooseJawSetup
from game.ui.menus.screens import Screens

SCREENS = Screens(
    setup=MooseJawSetup, presenter=MooseJawPresenter, ending=MooseJawEnding, recap=moosejaw_parts
)
