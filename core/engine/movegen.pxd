cimport cython

from ..model.position cimport Position
from .sieves cimport Sieve
from .tables cimport PairTable, ZoneTable

ctypedef unsigned long long Mask

cdef int FACE_DOWN, UNLISTED
cdef Mask[256] BITS
cdef bytes NO_CARD

@cython.final
cdef class Route:
    cdef readonly object move
    cdef readonly bint possible, always
    cdef readonly tuple conditions
    cdef Py_ssize_t _source, _target, _length
    cdef object _holds

    @cython.locals(pile=bytes, codes=cython.p_char, size=Py_ssize_t)
    cdef bint allows(self, Position position) except -1

@cython.final
cdef class ZoneState:
    cdef ZoneTable zone
    cdef list routes, reach
    cdef bint in_play
    cdef bytes row
    cdef Sieve sieve
    cdef object sifted
    cdef Mask wants, takes, offers
    cdef Py_ssize_t place, longest, first, last

    @cython.locals(
        zone=ZoneTable, lifts=PairTable, wanted=Mask, pile=bytes, neighbours=Py_ssize_t, length=Py_ssize_t,
        size=Py_ssize_t, under=cython.uchar, card=cython.uchar,
    )
    cdef Mask update(self, tuple piles) except? 1

    cdef Mask sift(self, Position position) except? 1
    cdef inline bint lets_in(self, unsigned char card) except -1

    @cython.locals(
        source=ZoneTable, is_conditional=bint, pile=bytes, length=Py_ssize_t, card=cython.uchar,
        bit=Mask, routes=list, target=ZoneState, route=Route, number=Py_ssize_t,
    )
    cdef bint add_moves(
        self, Position position, list targets, Py_ssize_t count, Mask wanted, list moves
    ) except -1

    cdef inline list _routes_of(self, Py_ssize_t length, Position position)

    @cython.locals(routes=list, place=Py_ssize_t, route=Route)
    cdef Route _route(self, Position position, ZoneState target, Py_ssize_t length)

@cython.final
cdef class Lister:
    cdef list _states, _targets, _covers, _moves
    cdef tuple _piles
    cdef Mask[::1] _wants, _offers
    cdef Mask _changed

    @cython.locals(
        count=Py_ssize_t, targets=Py_ssize_t, offered=Mask, wanted=Mask, place=Py_ssize_t,
        state=ZoneState, moves=list, first=Py_ssize_t, number=Py_ssize_t,
    )
    cdef list transfers(self, Position position)

    @cython.locals(
        states=list, moves=list, target=ZoneState, wanted=Mask, source=Py_ssize_t, state=ZoneState
    )
    cdef list transfers_to(self, Position position, Py_ssize_t place)

    @cython.locals(before=tuple, covered=list, place=Py_ssize_t)
    cdef list states(self, tuple piles)

    @cython.locals(state=ZoneState)
    cdef _update(self, Py_ssize_t place)

@cython.final
cdef class MoveGenerator:
    cdef list _zones, _sieves, _routes, _idle

    @cython.locals(lister=Lister)
    cpdef list transfers(self, Position position)

    @cython.locals(lister=Lister)
    cpdef list transfers_to(self, Position position, Py_ssize_t target)

    @cython.locals(lister=Lister, state=ZoneState)
    cpdef list wanted(self, Position position)

    cdef Lister _lister(self)

@cython.final
cdef class ActionGenerator:
    cdef object _move, _moves, _tries
    cdef tuple _checks

    cpdef add_legal(self, Position position, list moves)
