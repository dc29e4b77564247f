cimport cython

from ...model.position cimport Position
from ..space.space cimport Space
from ..space.step cimport Edge, Node, Step
from ..space.transposition cimport Key, TranspositionTable, mix
from .best_first cimport distance

cdef int FACE_DOWN, RATE, PATIENCE
cdef Key FEATURES
cdef list ODDS

@cython.final
cdef class Option:
    cdef Step step
    cdef Py_ssize_t onto, into, between
    cdef long long bias, odds

@cython.final
cdef class Rollout:
    cdef list choices
    cdef readonly long long near

@cython.final
cdef class Rollouts:
    cdef Space _space
    cdef Position _start
    cdef tuple _roles
    cdef Key _dice
    cdef long long _greed
    cdef list _line
    cdef object _games
    cdef readonly list win
    cdef readonly long long states
    cdef readonly bint is_over

    @cython.locals(
        rollout=Rollout, table=TranspositionTable, first=Option, options=list, option=Option,
        waited=int, made=list, steps=list, node=Node,
    )
    cdef Rollout _play(self, int[::1] policy)

    cdef list _steps_after(self, Step step, Node node, TranspositionTable table)

    @cython.locals(option=Option, edge=Edge, origin=Position, source=bytes, target=bytes)
    cdef Option _option(self, Step step, Node node)

    @cython.locals(lot=cython.longlong, number=Py_ssize_t, option=Option)
    cdef Option _draw(self, list options, int[::1] policy)

@cython.locals(action=Key)
cdef _set_features_of_action(Option option, Edge edge, Node node)

cdef Py_ssize_t _feature(Key kind, Key first, Key second, Key third) noexcept

@cython.locals(most=cython.longlong, total=cython.longlong, liking=cython.longlong, option=Option)
cdef long long _set_odds(list options, int[::1] policy) except -1

@cython.locals(number=Py_ssize_t, options=list, total=cython.longlong, option=Option)
cdef _adapt(int[::1] policy, Rollout rollout)

cdef _like(int[::1] policy, Option option, int more)
