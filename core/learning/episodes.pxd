cimport cython

from ..model.position cimport Position
from .encoding cimport Actions, CardWriter, Choice
from .plain_rules cimport PlainRules
from .progress cimport Progress

cdef int FACE_DOWN, PLAYING, WON, STUCK
cdef type ArrangePiles, MoveCards, SetVar, TurnCards
cdef object move_cards, turn_cards

@cython.final
cdef class Episode:
    cdef readonly Position position
    cdef readonly Py_ssize_t status
    cdef readonly list known, taken
    cdef readonly object move
    cdef Actions _actions
    cdef Progress _progress
    cdef bint _remembers
    cdef double _work_at_start, _earned
    cdef Position _start
    cdef list _moves, _legal
    cdef object _game, _row_of, _row
    cdef PlainRules _plain

    @cython.locals(choice=Choice, earned=double, reward=double)
    cpdef double step(self, action) except? -2

    @cython.locals(found=Choice, choice=Choice)
    cdef Choice _legal_choice(self, Py_ssize_t action)

    @cython.locals(after=Position)
    cdef _play(self, Choice choice)

    cdef _arrive(self, Position position)

    cdef _remember(self, tuple effects)

@cython.locals(has_shown=bint)
cdef bint _follow(list known, engine, tuple effects) except -1

@cython.locals(unknown=int, pile=bytes, code=cython.uchar)
cdef _name_last_card(list known)

@cython.final
cdef class StepBuffers:
    cdef readonly bytearray cards, masks
    cdef CardWriter _writer
    cdef Py_ssize_t _width

    @cython.locals(start=Py_ssize_t, choice=Choice)
    cpdef write(self, Py_ssize_t row, Episode episode)

@cython.locals(rewards=list, row=Py_ssize_t, episode=Episode)
cpdef list step_all(list episodes, list actions, bytes resting, StepBuffers buffers)

@cython.locals(
    games=Py_ssize_t, outcomes=bytearray, game=Py_ssize_t, episode=Episode, steps=Py_ssize_t,
    status=Py_ssize_t,
)
cpdef bytearray outcomes_of(list episodes, Py_ssize_t max_steps)

@cython.locals(found=list, episode=Episode)
cpdef bytearray variables_of(list episodes, rows)
