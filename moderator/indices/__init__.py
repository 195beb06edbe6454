"""Reading an ordinary pack by the index in each card's corner: a rank, with a small pip under it."""
