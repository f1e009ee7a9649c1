"""The card engine's nouns and verbs. Each says how it is worded, read out and compiled."""
