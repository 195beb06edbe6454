"""One game, as the replay of its journal. Nothing here reads or writes a file."""
