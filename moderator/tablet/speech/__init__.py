"""Speaking with the device's own voices, through assets/scripts/tablet/speech.js."""
