"""Other `MemoryStore`s, and what works on any of them."""
