"""A whole event: roster, qualifiers, standings and knockout."""
