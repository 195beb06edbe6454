"""Random cards, as a camera would see them at a party. All chance comes from `random` and from OpenCV."""
