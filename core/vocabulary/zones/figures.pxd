# These words run on every move, so they are compiled. What is declared here calls a position in C.
cimport cython

from ...model.position cimport Position

@cython.locals(held=Py_ssize_t, place=Py_ssize_t, size=Py_ssize_t)
cdef Py_ssize_t _close_up(Position position, tuple names, list effects) except -1
