"""What the dialog shows. Each panel is a pure function that gives markup."""
