"""One module for each `roundcall` command."""
