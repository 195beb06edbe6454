"""Reading cards from pictures. Everything here blocks, so call it off the event loop."""
