"""The rules: pure functions over frozen state, with no I/O, clock or chance."""
