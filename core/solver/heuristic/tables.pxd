cimport cython

from ...engine.tables cimport PairTable
from ...model.position cimport Position

cdef int FACE_DOWN

@cython.final
cdef class Work:
    cdef long long _pile, _card, _hidden, _burying, _burying_suit, _gap, _delay
    cdef bytes _ranks, _suits
    cdef PairTable _run

    @cython.locals(
        total=cython.longlong, lowest=int, place=Py_ssize_t, card=int, rank=int, follows=int
    )
    cpdef long long weight(self, bytes pile) except *

    @cython.locals(rank=int, suit=int, below=Py_ssize_t)
    cdef bint _buries_its_suit(self, bytes pile, Py_ssize_t place) except -1

    @cython.locals(total=Py_ssize_t, highest=int, rank=int, place=Py_ssize_t)
    cdef Py_ssize_t _ranks_waited(self, bytes pile) except -1

@cython.final
cdef class LinedUp:
    cdef tuple _places
    cdef PairTable _follows
    cdef bytes _first
    cdef int _width, _worth

    @cython.locals(total=int, before=int, card=int, is_right=bint, number=Py_ssize_t, pile=bytes)
    cpdef int estimate(self, Position position) except? 1

@cython.final
cdef class Matches:
    cdef tuple _places
    cdef PairTable _builds
    cdef int _worth

    @cython.locals(
        total=double, later=bytearray, place=Py_ssize_t, pile=bytes, row=bytes, matches=int,
        card=cython.uchar,
    )
    cpdef double estimate(self, Position position) except? -1
