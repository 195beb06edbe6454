"""A package, so that its tests can share one Playwright and one Chromium."""
