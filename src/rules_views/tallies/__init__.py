"""The tally that every scenario shares."""
