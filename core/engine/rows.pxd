cimport cython

from ..model.position cimport Position
from .tables cimport PairTable

cdef unsigned long long[256] BITS

@cython.final
cdef class PlacesInRow:
    cdef tuple _names
    cdef long long[::1] _places
    cdef Py_ssize_t _zone_count
    cdef object _steps_back

    @cython.locals(piles=tuple, pile=bytes, steps=list, gaps=Py_ssize_t, number=Py_ssize_t)
    cpdef list closing(self, Position position)

    @cython.locals(
        piles=tuple, pile=bytes, held=list, codes=bytearray, tops=cython.p_uchar, names=tuple,
        number=Py_ssize_t, first=Py_ssize_t, before=cython.uchar, after=cython.uchar,
    )
    cpdef list between(self, Position position, Py_ssize_t count, PairTable ends)

    cdef tuple _piles_of(self, Position position)
