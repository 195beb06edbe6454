"""Everything between the rules and the room: table, console, big screen, voice and print."""

__version__ = "0.1.0"
