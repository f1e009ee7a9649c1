"""Players of Psi. They judge a card by what it does, never by its id."""
