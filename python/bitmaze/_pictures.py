"""Pictures of a grid or a volume, and of its fields."""

from typing import Unpack

from numpy.typing import ArrayLike

from . import _arguments as arguments
from ._arguments import Format, query_of
from ._fields import Fields
from ._route import notebook_picture
from ._rules import Rules, rule_of


class Pictures(Fields):
    __slots__ = ()

    def draw(
        self,
        format: Format = "png",
        *,
        width: int | None = None,
        height: int | None = None,
        **rules: Unpack[Rules],
    ) -> bytes:
        """The map as a picture, fitted into that many pixels or characters. Hexagons need their `moves`."""
        canvas = arguments.canvas(arguments.choice("format", format, arguments.FORMATS), width, height)
        return self._core.draw_route(query_of(None, None), rule_of(rules, self._shape).packed, None, canvas)

    def draw_field(
        self,
        field: ArrayLike,
        *,
        width: int | None = None,
        height: int | None = None,
        legend: bool = False,
        **rules: Unpack[Rules],
    ) -> bytes:
        """A field as a heat map, in PNG. `legend` puts a scale under it. Hexagons need their `moves`."""
        array, rule = self._field_array(field), rule_of(rules, self._shape)
        canvas = arguments.canvas(arguments.FORMATS["png"], width, height, legend=legend)
        return self._core.draw_field(rule.packed, arguments.field_type(array.dtype), canvas, array)

    def _repr_png_(self) -> bytes | None:
        return notebook_picture(self)
