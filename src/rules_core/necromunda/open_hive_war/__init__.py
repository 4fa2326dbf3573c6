"""Open Hive War, from NecroVox's summary of a Games Workshop card pack."""
