"""The stored formats, and the care that goes into writing them. See docs/formats.md."""
