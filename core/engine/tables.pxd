cimport cython

from ..model.deck cimport Deck

@cython.final
cdef class PairTable:
    cdef object _rule
    cdef Deck _deck
    cdef list _rows
    cdef readonly unsigned long long[256] masks
    cdef readonly bint[256] is_exact

    cpdef bytes row(self, Py_ssize_t under)

@cython.final
cdef class ZoneTable:
    cdef readonly object zone, holds
    cdef readonly Py_ssize_t place
    cdef readonly bint whole, under
    cdef readonly unsigned long long starts_mask
    cdef readonly PairTable lifts, builds
    cdef readonly bytes starts, opens, clears
    cdef readonly tuple covered_by, gates

    @cython.locals(count=Py_ssize_t, place=Py_ssize_t)
    cpdef Py_ssize_t neighbours(self, tuple piles) except -1
