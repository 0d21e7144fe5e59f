"""The My square mode: a square that the user types, pastes or opens, checks and solves."""
