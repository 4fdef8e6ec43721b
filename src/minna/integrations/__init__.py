"""Views of the engine in the shapes that other programs expect."""
