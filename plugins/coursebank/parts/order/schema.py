"""Its keys in YAML."""

from typing import ClassVar

from coursebank.model.text import Format
from coursebank.parts.order.part import Order
from coursebank.parts.schema import PartSchema
from coursebank.schema.base import Prose


class OrderSchema(PartSchema):
    described: ClassVar = {"steps": "The steps, in the right order."}

    steps: list[Prose]

    def to_part(self, text_format: Format) -> Order:
        return Order(steps=self.each("steps", text_format))
