"""One type size for a text element on every piece of a component, where it says `same_size`."""

from collections.abc import Callable

from generator.model.template import Blueprint


class SharedSizes:
    """`survey` draws every piece with the SharedSizes that it is given, and only when needed."""

    def __init__(self, survey: Callable[["SharedSizes"], None] | None = None) -> None:
        self._survey = survey
        self._surveyed: SharedSizes | None = None
        self._smallest: dict[Blueprint, float] = {}

    def note(self, blueprint: Blueprint, size: float) -> None:
        self._smallest[blueprint] = min(size, self._smallest.get(blueprint, size))

    def size_for(self, blueprint: Blueprint) -> float | None:
        """The smallest size that any piece needs. None while that is being found."""
        if self._survey and not self._surveyed:
            self._surveyed = SharedSizes()
            self._survey(self._surveyed)
        return self._surveyed._smallest.get(blueprint) if self._surveyed else None
