"""What is kept between games: the list, the settings and the portraits."""
