"""What people type and save: setups, sheets and names."""
