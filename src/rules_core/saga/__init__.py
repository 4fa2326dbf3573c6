"""Saga, by Studio Tomahawk."""
