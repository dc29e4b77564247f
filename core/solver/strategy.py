"""What a variant may tell the solver."""

from attrs import frozen


@frozen(kw_only=True)
class Strategy:
    """Advice for the solver."""
