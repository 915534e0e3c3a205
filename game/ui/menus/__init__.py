"""The screens before and after play, and the pause menu."""
