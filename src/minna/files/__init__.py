"""Reading files as people save them, and changing them safely."""
