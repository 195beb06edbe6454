"""A benchmark is a module here, whose `run()` yields Figures, and a section of docs/performance.md."""

NAMES = (
    "taps",
    "redraw",
    "duel",
    "coup",
    "show",
    "camera",
    "scanning",
    "indices",
    "long_game",
    "crowd",
    "start",
    "memory",
    "backups",
    "computers",
)
