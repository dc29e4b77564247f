# These words run on every move, so they are compiled. What is declared here calls a position in C.
cimport cython

from ...model.position cimport Position

cdef list _paired(Position position, move, pile, refill)

@cython.locals(place=Py_ssize_t)
cdef dict _free_tops(Position position, zones, is_such)
