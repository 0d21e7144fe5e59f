"""The NSIS installer, built on Windows or under Wine."""
