cimport cython

from ..engine.tables cimport PairTable
from .transposition cimport Key, mix

cdef Key MASK, _LOOSE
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
cdef class PileValue:
    cdef Key hash
    cdef long long weight

@cython.final
cdef class PileTable:
    cdef Part _part
    cdef object _weight
    cdef dict _values

    @cython.locals(value=PileValue)
    cdef PileValue value(self, bytes pile)
