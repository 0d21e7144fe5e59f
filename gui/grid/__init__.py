"""The table: its model, its view, and the page around them, which both tabs share."""
