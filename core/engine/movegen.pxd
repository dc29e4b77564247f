cimport cython

from ..model.position cimport Position
from .tables cimport PairTable, ZoneTable

ctypedef unsigned long long Mask

cdef int FACE_DOWN
cdef list BITS
cdef bytes NO_CARD

@cython.final
cdef class Route:
    cdef readonly object move
    cdef readonly bint possible, always
    cdef readonly tuple conditions
    cdef Py_ssize_t _source, _target, _length
    cdef object _holds

    cpdef bint allows(self, Position position) except -1

@cython.final
cdef class ZoneState:
    cdef ZoneTable zone
    cdef bytes row
    cdef Mask wants, offers
    cdef Py_ssize_t longest

@cython.final
cdef class MoveGenerator:
    cdef list _zones, _routes, _covers
    cdef tuple _last

    @cython.locals(
        moves=list, targets=list, by_length=dict, routes=list,
        pile=bytes, offered=Mask, wanted=Mask, bit=Mask, source=ZoneTable,
        state=ZoneState, target=ZoneState, route=Route, length=Py_ssize_t, card=cython.uchar,
    )
    cpdef list transfers(self, Position position)

    @cython.locals(state=ZoneState)
    cpdef list wanted(self, Position position)

    @cython.locals(before=tuple, states=list, place=Py_ssize_t, zone=ZoneTable)
    cdef list _states(self, tuple piles)

    cdef list _no_routes(self, ZoneTable source, Py_ssize_t length)

@cython.final
cdef class ActionGenerator:
    cdef object _action, _move
    cdef tuple _checks

    cpdef add_legal(self, Position position, list moves)

@cython.locals(
    pile=bytes, state=ZoneState, neighbours=Py_ssize_t, length=Py_ssize_t, size=Py_ssize_t, bit=Mask
)
cdef ZoneState _state_of(ZoneTable zone, tuple piles)
