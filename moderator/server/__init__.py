"""The web server: who may come in, and how the pages reach them."""
