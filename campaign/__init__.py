"""The commands that write to a campaign, the queries that read it, and the reader of a log that they stand on."""
