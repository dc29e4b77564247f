cimport cython

from ..model.position cimport Position
from .tables cimport PairTable, ZoneTable

cdef int FACE_DOWN

@cython.final
cdef class Route:
    cdef readonly object move
    cdef readonly bint possible, always
    cdef readonly tuple conditions
    cdef Py_ssize_t _source, _target, _length
    cdef object _holds

    cpdef bint allows(self, Position position) except -1

@cython.final
cdef class MoveGenerator:
    cdef list _zones
    cdef dict _routes

    @cython.locals(
        moves=list, sources=list, targets=list, rows=list, routes=list, pile=bytes,
        source=ZoneTable, target=ZoneTable, route=Route,
        longest=Py_ssize_t, length=Py_ssize_t, number=Py_ssize_t, card=cython.uchar,
    )
    cpdef list transfers(self, Position position)

    @cython.locals(zone=ZoneTable, pile=bytes)
    cdef tuple _in_play(self, tuple piles)

    cdef list _routes_from(self, ZoneTable source, Py_ssize_t length)

@cython.final
cdef class ActionGenerator:
    cdef object _action, _move
    cdef tuple _checks

    cpdef add_legal(self, Position position, list moves)

@cython.locals(lifts=PairTable, length=Py_ssize_t, size=Py_ssize_t)
cdef Py_ssize_t _longest_run(ZoneTable zone, bytes pile, tuple piles) except -1
