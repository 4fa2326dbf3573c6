"""What is on any table: dice, distances and plans."""
