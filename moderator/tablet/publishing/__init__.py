"""Writing the tablet's edition as static files. This runs on a laptop, and is no part of what it writes."""
