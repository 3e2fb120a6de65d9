# Generated from the spec by `make generate`. Do not edit.
__version__ = "0.1.0"
