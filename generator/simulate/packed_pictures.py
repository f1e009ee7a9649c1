"""Pictures as a page's script reads them. A long game repeats itself, so each part goes once."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from generator.simulate.picture import Picture, PrintedFace


class PackedPictures:
    """A list in any part is the index of another part, which lists the indices of its items."""

    def __init__(self, face_json: Callable[[PrintedFace], object] = lambda face: None) -> None:
        self.parts: list[object] = []
        self._indices: dict[Hashable, int] = {}
        self._face_json = face_json

    def add(self, picture: Picture) -> int:
        return self._item(picture)

    def _item(self, item: Any) -> int:
        if isinstance(item, str):
            return self._indexed(item, lambda: item)
        values = [self._list(each) if _is_list(each) else each for each in item]
        identity: tuple[object, ...] = (type(item), *values)
        return self._indexed(identity, lambda: self._object(item._fields, values))

    def _list(self, items: Sequence[object]) -> int:
        indices = tuple(map(self._item, items))
        return self._indexed(indices, lambda: indices)

    def _object(self, names: Sequence[str], values: Sequence[object]) -> dict[str, object]:
        plain = (self._face_json(v) if isinstance(v, PrintedFace) else v for v in values)
        return {name: v for name, v in zip(names, plain, strict=True) if v not in (None, "")}

    def _indexed(self, identity: Hashable, part: Callable[[], object]) -> int:
        if identity not in self._indices:
            self._indices[identity] = len(self.parts)
            self.parts.append(part())
        return self._indices[identity]


def _is_list(value: object) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str | PrintedFace)
