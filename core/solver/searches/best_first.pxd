cimport cython

from .frontier cimport Frontier
from .queue cimport Queue
from ...model.position cimport Position
from ..space.space cimport Space
from ..space.step cimport Node, Step
from ..space.transposition cimport TranspositionTable

cdef Py_ssize_t FEWEST_KEPT, SHARE

@cython.final
cdef class BestFirst:
    cdef Space _space
    cdef Frontier _frontier
    cdef object _hopeless
    cdef TranspositionTable _table
    cdef bint _is_frugal
    cdef list _taken
    cdef Step _forced, _nearest_step
    cdef readonly list win
    cdef readonly long long states, waiting, last_stage, nearest
    cdef long long _put_off
    cdef readonly bint is_over

    @cython.locals(step=Step)
    cpdef advance(self, long long states)

    @cython.locals(node=Node, steps=list, origin=Position)
    cdef _take(self, Step step)

    @cython.locals(steps=list, each=Step)
    cdef list _steps_after(self, Step step, Node node)

    @cython.locals(each=Step)
    cdef _add(self, list steps, int parent)

    @cython.locals(kept=list, ranked=Queue, each=Step, best=Step, last=Step)
    cdef list _best_of(self, list steps)

@cython.locals(stage=cython.longlong)
cpdef long long distance(Node node) except? -1
