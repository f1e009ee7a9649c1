"""What the preview and the table share: a server for this computer alone, and faces as pictures."""
