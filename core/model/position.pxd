cimport cython

from .deck cimport Deck
from .effects cimport MoveFields, TurnFields

cdef int FACE_DOWN
cdef type MoveCards, TurnCards, SetVar
cdef object TURN_UP, TURN_DOWN, integer

cdef class Position

cdef class Engine:
    cdef readonly object setup, identity, index, names, places
    cdef readonly Deck deck
    cdef readonly tuple zones
    cdef readonly bytes is_home

    cpdef tuple rule(self, Position position)
    cpdef admit(self, Position position, spelling)
    cpdef tuple own_effects(self, Position position, move)
    cpdef tuple play(self, Position position, move)
    cpdef bint covered(self, Position position, Py_ssize_t place) except -1
    cpdef Py_ssize_t spaces(self, Position position, kind, besides) except -1
    cpdef bint needed(self, Position position, card) except -1

@cython.final
cdef class Position:
    cdef readonly Engine engine
    cdef readonly tuple packed, variables
    cdef readonly object seed
    cdef tuple _ruling

    @cython.locals(place=Py_ssize_t, pile=bytes)
    cpdef top(self, zone)

    cpdef tuple names(self, zones)

    @cython.locals(places=tuple, place=Py_ssize_t)
    cpdef tuple piles(self, zones)

    @cython.locals(places=tuple, place=Py_ssize_t, pile=bytes)
    cpdef list tops(self, zones)

    @cython.locals(places=tuple, place=Py_ssize_t, pile=bytes)
    cpdef list empty(self, zones)

    @cython.locals(places=tuple, place=Py_ssize_t, pile=bytes)
    cpdef list face_down(self, zones)

    @cython.locals(places=tuple, place=Py_ssize_t, pile=bytes, total=Py_ssize_t)
    cpdef Py_ssize_t count(self, zones) except -1

    @cython.locals(shown=list, names=tuple, piles=dict, place=Py_ssize_t, pile=bytes, code=cython.uchar)
    cpdef dict seen(self)

    cpdef tuple ruling(self)
    cpdef tuple legal_moves(self)
    cpdef Position after(self, move)
    cpdef tuple step(self, move)
    cpdef bint goes_home(self, move) except -1
    cpdef bint covered(self, zone) except -1
    cpdef Py_ssize_t spaces(self, kind, besides=*) except -1
    # `_rule` is left out on purpose: it must be called as Python would, which checks the recursion.

    @cython.locals(piles=list, position=Position)
    cpdef Position apply(self, effects)

    @cython.locals(position=Position)
    cpdef Position with_variable(self, change)

    @cython.locals(position=Position)
    cpdef Position with_packed(self, tuple packed)

@cython.locals(
    source=Py_ssize_t, target=Py_ssize_t, pile=bytes, codes=cython.p_char, size=Py_ssize_t,
    cut=Py_ssize_t,
)
cpdef move_cards(list piles, Engine engine, MoveFields effect)

@cython.locals(place=Py_ssize_t, pile=bytes, codes=cython.p_char, size=Py_ssize_t, cut=Py_ssize_t)
cpdef turn_cards(list piles, Engine engine, TurnFields effect)

@cython.locals(place=Py_ssize_t)
cdef tuple _set(tuple variables, name, value)

@cython.locals(taken=Py_ssize_t)
cdef Py_ssize_t _below(Py_ssize_t size, count, zone) except -1

@cython.locals(place=Py_ssize_t)
cpdef arrange_piles(list piles, Engine engine, effect)
