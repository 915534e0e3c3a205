"""Reading what Tiled saves. `game.content.board` is the way in."""
