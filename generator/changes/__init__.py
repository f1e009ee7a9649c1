"""What differs between two kits, for `build --changed` and for the preview."""
