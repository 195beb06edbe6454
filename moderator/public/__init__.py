"""The pages that anyone may open. A `Room` is all that they are given."""
