"""Everything between the rules and the room: table, console, big screen, voice and print."""
