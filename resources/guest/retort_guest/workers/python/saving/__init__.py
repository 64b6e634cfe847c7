"""Saves the variables after each cell, and loads them into a new worker. See docs/dev/guest.md."""
