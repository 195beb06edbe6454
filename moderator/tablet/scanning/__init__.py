"""Reading cards in a browser. assets/scripts/tablet/scanning.js hands the pixels to two workers."""
