"""Past games, with their records, backups and standings."""
