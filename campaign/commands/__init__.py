"""All that changes a campaign. Each step is one transaction."""
