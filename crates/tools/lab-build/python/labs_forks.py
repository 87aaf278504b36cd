"""Runs one program again and again, each time in a fork of this interpreter.

The arguments are the program's file, and the standard modules to import once for all the runs.
The checker's `quick/forks.rs` describes what is said on the socket that comes as standard error.
"""

import builtins
import gc
import io
import os
import sys

CONTROL = os.dup(2)
os.dup2(1, 2)
STREAMS = (sys.stdout, sys.stderr)


def tell(number: int) -> None:
    """Sends the checker a number."""
    os.write(CONTROL, number.to_bytes(4, "big"))


def has_children() -> bool:
    """Whether a run has left a process behind, which could then see later runs."""
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def await_a_run() -> "list[str]":
    """Forks for each run, and returns only in the fork, with the run's arguments."""
    folder = os.getcwd()
    terminal = os.ttyname(0)
    gc.freeze()
    child = os.fork()
    while child != 0:
        tell(child)
        _, status = os.waitpid(child, 0)
        if has_children():
            sys.exit(1)
        tell(status)
        child = os.fork()
    # Only the fork reads this, so that no later one can find it in memory.
    request = b""
    while not request.endswith(b"\n"):
        request += os.read(CONTROL, 4096) or sys.exit(1)
    os.close(CONTROL)
    os.chdir(folder)
    # What a run sets on the terminal as an open file, such as a lock, then ends with the run.
    reopened = os.open(terminal, os.O_RDWR)
    for stream in range(3):
        os.dup2(reopened, stream)
    os.close(reopened)
    return request.decode()[:-1].split("\0")[1:]


def has_nothing_to_finish() -> bool:
    """Whether Python's own way of ending, which is most of a short run, would print nothing."""
    if "atexit" in sys.modules or "threading" in sys.modules:
        return False
    if (sys.stdout, sys.stderr) != STREAMS or sys.stdout.closed or sys.stderr.closed:
        return False
    # These are only the run's own objects, since the rest are frozen.
    return not any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))


script, *modules = sys.argv[1:]
path = os.path.join(os.getcwd(), script) if sys.version_info >= (3, 9) else script
with open(path, "rb") as source:
    sys.stderr = io.StringIO()
    code = compile(source.read(), path, "exec")
    warnings = sys.stderr.getvalue()
    sys.stdout, sys.stderr = STREAMS

for module in modules:
    __import__(module)
sys.path[0] = os.path.dirname(os.path.realpath(script))
if any(name.partition(".")[0] in sys.modules for name in os.listdir(sys.path[0])):
    sys.exit("a file of the program's has the name of a standard module")

# The program takes this module's name, and an old Python empties a module that nobody holds.
helper = sys.modules["__main__"]
program = sys.modules["__main__"] = type(sys)("__main__")
vars(program).update(__file__=path, __builtins__=builtins, __annotations__={}, __cached__=None)

sys.argv = [script, *await_a_run()]
if warnings:
    sys.stderr.write(warnings)
status: "int | str | None" = 0
try:
    exec(code, vars(program))
except SystemExit as request:
    status = request.code
except Exception as error:
    own_calls = error.__traceback__ and error.__traceback__.tb_next
    sys.excepthook(type(error), error.with_traceback(own_calls), own_calls)
    status = 1
if status in (0, None) and has_nothing_to_finish():
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)
# The program's variables must be let go of as Python ends, as they are in a fresh run.
del program
gc.unfreeze()
sys.exit(status)
