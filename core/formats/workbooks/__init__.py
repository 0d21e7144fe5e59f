"""Spreadsheet workbooks. Their libraries are imported only when one is read or written."""
