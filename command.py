"""Starts the `pasyans` command. It installs beside the package, as `pasyans_command`.

Any module inside the package would run only after the package's own import, which is most of a
start. Ctrl+C in that time would then print a traceback.
"""


def main() -> None:
    try:
        from pasyans.adapters import cli

        cli.main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
