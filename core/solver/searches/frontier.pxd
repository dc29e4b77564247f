cimport cython

from .queue cimport Queue
from ..space.step cimport Node, Step
from ..space.transposition cimport Key, TranspositionTable, mix

cdef Key MASK
cdef long long PATIENCE, GRACE, HUGE, LAYERS

@cython.final
cdef class Layer:
    cdef Queue best, rare
    cdef list fresh

@cython.final
cdef class Frontier:
    cdef long long _move_cost, _repeat_cost, _outline_cost, _tie_cost, _idle_cost, _noise
    cdef long long _width, _left, _give_up, _taken
    cdef Key _seed
    cdef bint _explores, _by_depth, _by_outline, _by_stage, _turns_back
    cdef dict _layers
    cdef list _numbers
    cdef object _number
    cdef TranspositionTable _counts

    @cython.locals(layer=Layer, number=int)
    cdef add(self, Step step)

    @cython.locals(setback=cython.longlong)
    cdef follow(self, Step last, Node node, Step step)

    @cython.locals(rank=cython.longlong, luck=cython.longlong, tie=Key)
    cdef long long rank(self, Step step, bint counts) except *

    cdef int _number_of(self, Step step) noexcept

    @cython.locals(times=int, digits=int)
    cdef int _doublings(self, Key key, bint counts) except -1

    @cython.locals(layer=Layer, step=Step, explores=bint)
    cdef Step pop(self)

    @cython.locals(step=Step, times=cython.longlong)
    cdef Step _pop_rare(self, Layer layer)

    cdef _next_number(self)
