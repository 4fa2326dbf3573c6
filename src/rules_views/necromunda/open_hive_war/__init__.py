"""Open Hive War's pages and calculators."""
