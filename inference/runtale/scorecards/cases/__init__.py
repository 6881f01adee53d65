"""What needs a row for each case."""
