"""The web table: a second thin front end on Campaign."""
