"""Copies of unsaved work on disk. docs/files.md has the format."""
