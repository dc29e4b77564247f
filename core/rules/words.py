"""A word is a rule that is a value: it compares equal to another like it, and can be read."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, wraps
from inspect import Signature, signature
from types import FunctionType
from typing import Any, ParamSpec, TypeVar, cast
from weakref import WeakKeyDictionary

from attrs import field, frozen

from ..messages import Message

Why = str | Message | Callable[..., str | Message]
Arguments = ParamSpec("Arguments")
Rule = TypeVar("Rule", bound=Callable[..., object])
Item = TypeVar("Item")

# The rule inside each function that only calls it. An attribute wouldn't do, since an author's own
# decorator copies those.
wrapped: WeakKeyDictionary[Callable[..., object], Callable[..., object]] = WeakKeyDictionary()


@frozen(repr=False)
class Word:
    """The `rule` that `maker(**arguments)` made, and the reason that `because` gave it, if any."""

    maker: Callable[..., object]
    arguments: Mapping[str, Any] = field(hash=False)
    rule: Callable[..., Any] = field(eq=False)
    why: Why | None = None

    def __call__(self, *arguments: object, **named: object) -> Any:
        return self.rule(*arguments, **named)

    @property
    def __name__(self) -> str:
        return self.maker.__name__

    def __repr__(self) -> str:
        given = (f"{name}={_shown(value)}" for name, value in self.arguments.items())
        return f"{self.__name__}({', '.join(given)})"

    def __reduce__(self) -> tuple[object, ...]:
        return _remade, (self.maker, dict(self.arguments), self.why)


def word(make: Callable[Arguments, Rule]) -> Callable[Arguments, Rule]:
    """Marks a function that makes a rule, and turns what it makes into a `Word`."""

    @wraps(make)
    def maker(*given: Arguments.args, **named: Arguments.kwargs) -> Rule:
        rule = make(*given, **named)
        call = _signature(make).bind(*given, **named)
        call.apply_defaults()
        return cast(Rule, Word(maker, call.arguments, rule))

    vars(maker)["makes_a_rule"] = True
    return maker


@cache
def _signature(make: Callable[..., object]) -> Signature:
    return signature(make)


def made_by(rule: object, maker: Callable[..., object]) -> Mapping[str, Any] | None:
    """The arguments from which `maker` made this rule, or None if it didn't."""
    return rule.arguments if isinstance(rule, Word) and rule.maker is maker else None


def bare(rule: Rule) -> Rule:
    """The function inside a rule, which is quicker to call."""
    if isinstance(rule, Word):
        return cast(Rule, bare(rule.rule))
    if isinstance(rule, FunctionType) and rule in wrapped:
        return cast(Rule, bare(wrapped[rule]))
    return rule


def each(rules: Item | Iterable[Item]) -> tuple[Item, ...]:
    """One rule or several, in lists however nested, as a tuple."""
    if isinstance(rules, Iterable) and not isinstance(rules, str):
        return tuple(rule for item in rules for rule in each(item))
    return (rules,)


def _shown(value: object) -> str:
    return repr(value) if isinstance(value, Word) else getattr(value, "__name__", repr(value))


def _remade(maker: Callable[..., Word], arguments: dict[str, Any], why: Why | None) -> Word:
    call = signature(maker).bind_partial()
    call.arguments.update(arguments)
    made = maker(*call.args, **call.kwargs)
    return Word(maker, made.arguments, made.rule, why)
