cimport cython

from ..model.deck cimport Deck
from ..model.position cimport Engine, Position
from .movegen cimport ActionGenerator, MoveGenerator
from .tables cimport ZoneTable

cdef int FACE_DOWN, MANY_EFFECTS, MOST_EFFECTS
cdef object Move

cdef class Referee(Engine):
    cdef readonly object declared, rules
    cdef readonly list tables
    cdef readonly MoveGenerator generator
    cdef readonly tuple derived
    cdef tuple _first_values, _then
    cdef list _stocks, _open, _actions, _counters, _words
    cdef dict _effects, _arrivals, _locks
    cdef object _deal, _won, _lost, _select, _plain, _counts, _spaces, _builders
    cdef object _rows, _pairs

    @cython.locals(piles=list)
    cdef list _dealt_piles(self, cards)

    @cython.locals(action=ActionGenerator, moves=list)
    cpdef tuple rule(self, Position position)

    @cython.locals(place=Py_ssize_t)
    cpdef bint won(self, Position position) except -1

    cpdef admit(self, Position position, spelling)

    @cython.locals(after=Position)
    cpdef tuple play(self, Position position, move)
    cpdef tuple own_effects(self, Position position, move)

    @cython.locals(more=tuple)
    cdef tuple _settle(self, tuple consequences, tuple effects, Position position)

    @cython.locals(change=tuple)
    cdef tuple _recount(self, tuple effects, Position position)

    @cython.locals(table=ZoneTable)
    cpdef bint covered(self, Position position, Py_ssize_t place) except -1

    @cython.locals(table=ZoneTable, count=Py_ssize_t, tables=list, pile=bytes)
    cpdef Py_ssize_t spaces(self, Position position, kind, besides) except -1

    @cython.locals(builders=bytes, pile=bytes, place=Py_ssize_t, code=cython.uchar)
    cpdef bint needed(self, Position position, card) except -1

@cython.locals(variable=tuple)
cdef bint _has(tuple variables, name, value) except -1
