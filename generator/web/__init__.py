"""What the preview and the table share: a server for this computer alone, and a watch on saves."""
