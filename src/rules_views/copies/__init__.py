"""The Python side of Open: what a link or file holds, and what it means for this device."""
