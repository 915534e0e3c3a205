"""The title picture and the icon. Bake them with `python -m tools.art.poster`."""
