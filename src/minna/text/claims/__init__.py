"""What a text claims, and how two claims bear on each other."""
