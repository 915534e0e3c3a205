"""The monsters of Obero, and the time machine. Each module has a portrait; a monster also has a sprite."""
