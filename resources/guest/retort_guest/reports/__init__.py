"""Writes reports as Word and PDF files."""
