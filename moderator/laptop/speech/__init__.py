"""Speaking with the laptop's own engines: Piper, or else eSpeak."""
