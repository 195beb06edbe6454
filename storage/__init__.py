"""Plain data in TinyDB files. Knows no game."""
