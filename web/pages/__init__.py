"""The pages. A form posts to the page that it is on, so whatever the address bar shows can be opened again."""
