"""What each command does, what is shown, and what the worker is asked."""
