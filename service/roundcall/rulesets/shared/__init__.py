"""Mechanics that more than one rule set uses."""
