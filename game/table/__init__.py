"""How the table looks and feels, as pure functions with no browser in them."""
