cimport cython

from ..engine.tables cimport PairTable
from .transposition cimport Key, mix

cdef Key MASK, _LOOSE
cdef int FACE_DOWN
cdef Py_ssize_t CACHED_PILES

cdef class Part:
    cdef bytes classes

    cdef Key hash(self, bytes pile) except? 0

    @cython.locals(total=Key, place=Py_ssize_t)
    cdef Key in_order(self, bytes pile, Py_ssize_t start, Py_ssize_t stop) except? 0

    @cython.locals(total=Key, place=Py_ssize_t)
    cdef Key in_any_order(self, bytes pile, Py_ssize_t start) except? 0

cdef class TopCard(Part):
    cdef Key hash(self, bytes pile) except? 0

cdef class WhichCards(Part):
    cdef Py_ssize_t _stride

    @cython.locals(size=Py_ssize_t, offbeat=Key)
    cdef Key hash(self, bytes pile) except? 0

cdef class LooseRun(Part):
    cdef PairTable _builds

    @cython.locals(fixed=Py_ssize_t)
    cdef Key hash(self, bytes pile) except? 0

cdef class OwnPart(Part):
    cdef object _number

    cdef Key hash(self, bytes pile) except? 0

@cython.final
cdef class Work:
    cdef long long _pile, _card, _hidden, _burying, _burying_suit, _gap
    cdef bytes _ranks, _suits
    cdef PairTable _run

    @cython.locals(total=cython.longlong, lowest=int, place=Py_ssize_t, card=int, follows=int)
    cpdef long long weight(self, bytes pile) except *

    @cython.locals(rank=int, suit=int, below=Py_ssize_t)
    cdef bint _buries_its_suit(self, bytes pile, Py_ssize_t place) except -1

@cython.final
cdef class PileValue:
    cdef Key hash
    cdef long long weight

@cython.final
cdef class PileTable:
    cdef Part _part
    cdef tuple _weights
    cdef dict _values

    @cython.locals(value=PileValue)
    cdef PileValue value(self, bytes pile)
