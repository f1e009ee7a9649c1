"""What is printed on a sheet besides its pieces: cut marks, the label, rulers and joins."""
