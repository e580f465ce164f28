"""The `wallhop` command, also as `python -m wallhop`."""

import signal
import sys

from wallhop import _native


def main() -> int:
    # Undo what Python did at its start, so that signals act as they do on the Rust binary.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    return _native.run_command(["wallhop", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
