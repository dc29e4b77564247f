cimport cython

from .frontier cimport Frontier
from ..space.space cimport Space
from ..space.step cimport Node, Step
from ..space.transposition cimport TranspositionTable

@cython.final
cdef class BestFirst:
    cdef Space _space
    cdef Frontier _frontier
    cdef object _hopeless
    cdef TranspositionTable _table
    cdef list _taken
    cdef Step _forced
    cdef readonly list win
    cdef readonly long long states, waiting, last_stage, nearest
    cdef readonly bint is_over

    @cython.locals(step=Step)
    cpdef advance(self, long long states)

    @cython.locals(node=Node, steps=list, each=Step)
    cdef _take(self, Step step)

@cython.locals(stage=cython.longlong)
cpdef long long distance(Node node) except? -1
