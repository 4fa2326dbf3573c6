"""The mechanics that scenarios are put together from. Each exists once, here."""
