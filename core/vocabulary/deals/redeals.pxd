# These words run on every move, so they are compiled. What is declared here calls a position in C.
cimport cython

from ...model.position cimport Position

cdef dict _piles_in(Position position, zones)

@cython.locals(number=Py_ssize_t, end=Py_ssize_t)
cdef dict _cut(tuple cards, list names, Py_ssize_t size, way)
