"""The built-in games, whatever else is installed."""

import pasyans

GAMES = {
    variant.name: variant
    for variant in pasyans.installed_variants()
    if variant.setup.__module__.startswith("pasyans.variants.")
}


def each_option(variant):
    """No options, and then each other value of each option by itself."""
    yield {}
    for name, option in variant.options.items():
        yield from ({name: choice} for choice in option.choices if choice != option.default)
