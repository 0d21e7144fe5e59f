"""The kinds of text that have a grammar of their own, a file each."""
