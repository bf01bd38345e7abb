"""Kept until dispatch.py imports the review itself."""

from . import review as review
