"""A module for each page. A form names its step in `do`."""
