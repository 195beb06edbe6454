"""Reading cards from pictures. What is not async here blocks, so call it off the event loop."""
