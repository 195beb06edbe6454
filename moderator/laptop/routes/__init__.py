"""The public pages as the laptop serves them."""
