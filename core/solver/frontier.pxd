cimport cython

from .space cimport Step
from .transposition cimport Key, TranspositionTable, mix

cdef Key MASK
cdef long long ONE_MOVE, PATIENCE

@cython.final
cdef class Queue:
    cdef list _ranks
    cdef dict _steps

    @cython.locals(steps=list)
    cdef add(self, Step step, rank)

    @cython.locals(steps=list, step=Step)
    cdef Step pop(self)

@cython.final
cdef class Frontier:
    cdef Queue _best, _novel
    cdef TranspositionTable _counts
    cdef long long _turns

    @cython.locals(met=cython.longlong)
    cdef add(self, Step step)

    cdef Step pop(self)
