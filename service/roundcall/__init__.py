"""Roundcall orders a D&D round from declared actions, and says why."""
