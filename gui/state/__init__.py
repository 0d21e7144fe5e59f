"""What every mode's state builds on. Nothing here may import a widget."""
