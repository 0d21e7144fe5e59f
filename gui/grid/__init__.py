"""The model, view and export path that both tabs share."""
