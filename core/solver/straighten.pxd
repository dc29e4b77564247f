cimport cython

from ..model.position cimport Position

@cython.locals(last=Py_ssize_t)
cdef list _shortcuts(list moves, Py_ssize_t first)

@cython.locals(position=Position)
cpdef list positions_along(Position start, list moves)
