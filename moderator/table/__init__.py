"""The one writer, which checks, saves and publishes each move, and the app's own moves."""
