"""Forms, and the questions that several widgets ask alike."""
