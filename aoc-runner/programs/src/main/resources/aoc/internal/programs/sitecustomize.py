"""Python loads this before a program. On SIGUSR1 it writes where the program is, and goes on."""

import faulthandler
import importlib
import os
import signal
import sys

_folder = os.path.dirname(__file__)
# In a sandbox, getpid() is not the number by which aoc knows this process.
_pid = os.readlink("/proc/self") if os.path.islink("/proc/self") else os.getpid()
_stack = os.open(os.path.join(_folder, f"stack-{_pid}"), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
faulthandler.register(signal.SIGUSR1, _stack, all_threads=False)

# Step aside, for the file of this name that the system or the user may have.
sys.path.remove(_folder)
_own = sys.modules.pop(__name__)
try:
    importlib.import_module(__name__)
except ModuleNotFoundError:
    sys.modules[__name__] = _own
