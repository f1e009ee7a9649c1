"""A game's own icons: single files, whole folders and Iconify packs."""
