cimport cython

from ..model.position cimport Position
from .encoding cimport Choice

ctypedef unsigned long long Mask

cdef int CODES, FACE_DOWN, NOTHING
cdef Mask[256] BITS
cdef object TURN_UP

@cython.final
cdef class PlainRules:
    cdef object _referee, _may_deal
    cdef Py_ssize_t _zones, _stock, _waste, _draw
    cdef Mask[::1] _lifts, _takes
    cdef list _transfers
    cdef bytes _takes_runs, _turned_up, _counted, _to_clear
    cdef Choice _deal

    @cython.locals(place=cython.uchar)
    cdef bint is_won(self, tuple piles) except -1

    @cython.locals(
        legal=list, piles=tuple, zones=Py_ssize_t, wants=Mask[64], wanted=Mask, target=Py_ssize_t,
        source=Py_ssize_t, pile=bytes, codes=cython.p_uchar, size=Py_ssize_t, length=Py_ssize_t,
        card=cython.uchar, under=cython.uchar,
    )
    cdef list legal(self, Position position)

    @cython.locals(by_length=list)
    cdef _add(self, list legal, Py_ssize_t source, Py_ssize_t target, Py_ssize_t length)

    cdef bint can_play(self, tuple piles, Choice choice) except -1

    @cython.locals(
        is_draw=bint, source=Py_ssize_t, target=Py_ssize_t, pile=bytes, run=bytes,
        codes=cython.p_uchar, size=Py_ssize_t, cut=Py_ssize_t, has_turned=bint, place=cython.uchar,
    )
    cdef bint move(self, list piles, Choice choice) except -1

    @cython.locals(piles=list, after=Position, place=cython.uchar)
    cdef Position after(self, Position position, Choice choice)
