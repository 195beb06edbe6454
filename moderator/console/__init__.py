"""The Moderator's console, in Flet. It knows nothing of the web server."""
