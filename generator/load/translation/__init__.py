"""An edition in another language: its columns, its second tables and what it still lacks."""
