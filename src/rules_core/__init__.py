"""The rules of Tableside's scenarios: standard library only, with no I/O, clock or hidden dice."""
