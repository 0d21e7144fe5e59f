"""The Across n mode: a chart and a table of one measure, over a range of board sizes."""
