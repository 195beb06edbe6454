"""Who may come in: paired consoles, and the guests of tonight."""
