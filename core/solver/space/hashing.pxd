cimport cython

from ...engine.tables cimport PairTable
from .transposition cimport Key, mix

cdef Key MASK, _LOOSE

cdef class Part:
    cdef bytes classes

    cdef Key hash(self, bytes pile) except? 0

    @cython.locals(total=Key, place=Py_ssize_t)
    cdef Key in_order(self, bytes pile, Py_ssize_t start, Py_ssize_t stop) except? 0

    @cython.locals(total=Key, place=Py_ssize_t)
    cdef Key in_any_order(self, bytes pile, Py_ssize_t start) except? 0

cdef class TopCard(Part):
    cdef bint _is_counted

    @cython.locals(size=Py_ssize_t, top=Key)
    cdef Key hash(self, bytes pile) except? 0

cdef class WhichCards(Part):
    cdef Py_ssize_t _stride

    @cython.locals(size=Py_ssize_t, offbeat=Key)
    cdef Key hash(self, bytes pile) except? 0

cdef class LooseRun(Part):
    cdef PairTable _builds
    cdef Py_ssize_t _lap

    @cython.locals(fixed=Py_ssize_t)
    cdef Key hash(self, bytes pile) except? 0

cdef class Outline(Part):
    cdef PairTable _builds
    cdef bytes _starts

    @cython.locals(fixed=Py_ssize_t)
    cdef Key hash(self, bytes pile) except? 0

@cython.locals(size=Py_ssize_t)
cdef Py_ssize_t _size_without_built_cards(bytes pile, PairTable builds) except -1

cdef class OwnPart(Part):
    cdef object _number

    cdef Key hash(self, bytes pile) except? 0

@cython.final
cdef class PileValue:
    cdef bytes pile
    cdef PileValue below
    cdef Key hash, outline
    cdef long long weight

@cython.final
cdef class PileTable:
    cdef Part _part, _outline
    cdef object _weight, _values

    cdef PileValue value(self, bytes pile)
    cdef PileValue without(self, PileValue value, Py_ssize_t count)

    @cython.locals(value=PileValue)
    cpdef PileValue _new_value(self, bytes pile)

@cython.final
cdef class Place:
    cdef PileTable table
    cdef Key factor
    cdef PileValue _last

    @cython.locals(value=PileValue)
    cdef PileValue value(self, bytes pile)
