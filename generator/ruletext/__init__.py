"""Reads plain English rules into typed trees. An engine supplies its nouns and verbs as phrases."""
