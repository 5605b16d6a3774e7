"""What commands return. Each result's `answer` puts it into words, and into the JSON of `json_types`."""
