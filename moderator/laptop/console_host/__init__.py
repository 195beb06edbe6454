"""Serving Flet's console to a browser."""
