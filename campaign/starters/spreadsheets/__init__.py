"""A GM's spreadsheet, as people really keep them. A file becomes `cells`, those a `table`, and its lines `figures`."""
