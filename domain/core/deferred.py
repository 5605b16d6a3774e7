"""Models whose fields pydantic reads only when they are first needed.

A command imports some two hundred kinds of event and uses ten. `defer_build` spares it their schemas, but merely
declaring them would still take a tenth of its time. So a class is made bare, and pydantic finishes it in place later.
Nothing but speed depends on this file.
"""

from abc import ABCMeta
from threading import RLock
from typing import TYPE_CHECKING, Any, dataclass_transform

from pydantic import VERSION, BaseModel, Field

if TYPE_CHECKING:
    from pydantic._internal._model_construction import ModelMetaclass
else:
    ModelMetaclass = type(BaseModel)

# This leans on how pydantic makes a class. Under a release that it was not tried with, every class is made at once.
IS_TRIED = VERSION.startswith(("2.10.", "2.11.", "2.12.", "2.13."))
# Whatever pydantic does with a model begins with one of these.
PARTS = ("fields", "decorators", "complete", "validator", "serializer")

# The body of each class that is still bare.
_bodies: dict[type, dict[str, Any]] = {}
_finishing = RLock()


class _InPlace(ABCMeta):
    """Where pydantic's metaclass would make a new class, this hands it the bare one."""

    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any], **options: Any) -> Any:
        if (bare := body.pop("__bare__", None)) is None:
            return super().__new__(cls, name, bases, body, **options)
        for key in body.keys() - vars(bare).keys() - {"__qualname__", "__classcell__"}:
            setattr(bare, key, body[key])
        return bare


@dataclass_transform(kw_only_default=True, field_specifiers=(Field,))
class Deferring(ModelMetaclass, _InPlace):
    """It defers the subclasses of its first class. An outside game's are made at once, to show any mistake there."""

    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any], **options: Any) -> Any:
        is_ours = body.get("__module__", "").startswith("letopis.") and isinstance(bases[0], Deferring)
        if not (IS_TRIED and is_ours) or options:
            return super().__new__(cls, name, bases, body, **options)
        bare: Any = ABCMeta.__new__(cls, name, bases, {**body, **_PLACEHOLDERS})
        bare.__pydantic_core_schema__ = _schema_to_come(bare)
        _bodies[bare] = body
        return bare


def _schema_to_come(bare: Any) -> Any:
    """Pydantic's own stand-in. Without one, the class would pass off its parent's schema as its own."""
    from pydantic._internal._mock_val_ser import MockCoreSchema

    def built() -> Any:
        bare.model_rebuild()
        return bare.__pydantic_core_schema__

    return MockCoreSchema(f"{bare.__name__} is not finished", code="class-not-fully-defined", attempt_rebuild=built)


class _Placeholder(dict[str, Any]):
    """Asking for it finishes the class. It is a dict because pydantic looks meanwhile for the fields found so far."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, model: type) -> Any:
        with _finishing:
            if (body := _bodies.pop(model, None)) is not None:
                body = {**body, "__bare__": model}
                ModelMetaclass.__new__(
                    Deferring, model.__name__, model.__bases__, body, __pydantic_reset_parent_namespace__=False
                )
        return vars(model)[self.name]


_PLACEHOLDERS = {name: _Placeholder(name) for name in (f"__pydantic_{part}__" for part in PARTS)}
