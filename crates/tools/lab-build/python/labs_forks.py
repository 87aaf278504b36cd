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
    with open(CONTROL, "rb") as control:
        request = control.readline()
    if not request:
        sys.exit(1)
    os.chdir(folder)
    return request.decode()[:-1].split("\0")[1:]


script, *modules = sys.argv[1:]
path = os.path.join(os.getcwd(), script) if sys.version_info >= (3, 9) else script
with open(path, "rb") as source:
    sys.stderr = warnings = io.StringIO()
    code = compile(source.read(), path, "exec")
    sys.stderr = sys.__stderr__

for module in modules:
    __import__(module)
sys.path[0] = os.path.dirname(os.path.realpath(script))
if any(name.partition(".")[0] in sys.modules for name in os.listdir(sys.path[0])):
    sys.exit("a file of the program's has the name of a standard module")

helper = sys.modules["__main__"]
program = sys.modules["__main__"] = type(sys)("__main__")
vars(program).update(__file__=path, __builtins__=builtins, __annotations__={}, __cached__=None)

sys.argv = [script, *await_a_run()]
print(warnings.getvalue(), end="", file=sys.stderr)
try:
    exec(code, vars(program))
except Exception as error:
    own_calls = error.__traceback__ and error.__traceback__.tb_next
    sys.excepthook(type(error), error.with_traceback(own_calls), own_calls)
    sys.exit(1)
