"""The games there are. Only the command line reads this, and hands them on."""

from game.games.moosejaw.spec import MOOSE_JAW
from game.games.obero.spec import OBERO

GAMES = {game.id: game for game in (MOOSE_JAW, OBERO)}
