cimport cython

from ...solver.space.transposition cimport TranspositionTable
from .layouts cimport Cards, Layout, SetCard, SetGame, away_from_home, count, wanted_at_home

cdef int WON, LOST

@cython.locals(met=set, reached=list, found=list, number=Py_ssize_t, step=Layout)
cpdef list ways_to_turn_up(SetGame game, Layout start, Cards unseen, Py_ssize_t most)

@cython.locals(bare=Cards, drawable=Cards, playable=Cards, unblocked=Cards, work=double)
cpdef double drawback(SetGame game, Layout way, Cards unseen)

@cython.locals(found=Cards, card=SetCard)
cdef Cards _playable(SetGame game, Layout layout, Cards cards, Cards bare) noexcept

@cython.locals(steps=list)
cpdef list steps_to(Layout layout)

@cython.final
cdef class Sample:
    cdef SetGame _game
    cdef Layout _start
    cdef TranspositionTable _table
    cdef int _mark
    cdef readonly Py_ssize_t layouts

    @cython.locals(layout=Layout, step=Layout, last=Layout, found=list)
    cpdef bint is_won(self, Layout way, Py_ssize_t most) except -1

    @cython.locals(waiting=list, key=Cards, step=Layout)
    cdef Layout _search(self, list found, Py_ssize_t most)

    @cython.locals(layout=Layout)
    cdef _note(self, list layouts, int verdict)

@cython.locals(place=Py_ssize_t, other=Layout)
cdef _insert(list waiting, Layout step)
