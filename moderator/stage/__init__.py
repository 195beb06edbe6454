"""What the room sees and hears, and when."""
