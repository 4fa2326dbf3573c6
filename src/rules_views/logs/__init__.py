"""What every widget that keeps a log does alike."""
