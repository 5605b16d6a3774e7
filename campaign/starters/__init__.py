"""What `init custom` writes: the first setup of a GM's own game, from an example or from their spreadsheet."""
