"""A store's rulings, and what a device has changed in them."""
