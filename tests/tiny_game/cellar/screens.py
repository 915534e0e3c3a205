from game.ui.menus.screens import Screens

SCREENS = Screens()
