"""The version that packages and generated files record."""

VERSION = "0.3.0"
