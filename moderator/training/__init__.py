"""Training the two nets that read an ordinary pack, on drawn cards alone. The app never imports this."""
