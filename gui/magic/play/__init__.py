"""The Play mode: a puzzle whose clues are fixed."""
