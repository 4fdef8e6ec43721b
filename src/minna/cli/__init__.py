"""The command line. A module holds one group of commands, and `app` lists them."""
