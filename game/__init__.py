"""Churchill Solitaire."""

__version__ = "3.0.0"  # A test holds it to pyproject.toml.
