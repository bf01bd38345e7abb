"""Churchill Solitaire."""
