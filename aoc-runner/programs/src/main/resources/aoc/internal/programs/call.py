"""Usage: call.py FILE FUNCTION[,FUNCTION...] [lines|VALUE]

Imports a day and calls its functions in turn. The first gets the input from stdin, as one text or
as a list of lines; or else VALUE, such as a file's name. Each later one gets the result of the one
before, and the last result is printed.
"""
import importlib
import inspect
import os
import sys

file, names, *form = sys.argv[1:]
value = sys.stdin.read()
if form == ["lines"]:
    value = value.splitlines()
elif form:
    value = form[0]

# The root of the project is on the path already; a script also imports from its own folder.
root = os.environ["PYTHONPATH"].split(os.pathsep)[0]
sys.path.append(os.path.join(root, os.path.dirname(file)))
sys.argv = [os.path.join(root, file)]
day = importlib.import_module(os.path.splitext(file)[0].replace("/", "."))

for name in names.split(","):
    function = getattr(day, name)
    value = function(value) if inspect.signature(function).parameters else function()
if value is not None:
    print()
    print(value)
