cimport cython

from .position cimport Position

@cython.final
cdef class Moment:
    cdef readonly Position position
    cdef object _cause, _move, _effects, _replaces
    cdef Py_ssize_t _seq
    cdef readonly Moment before, undone, previous
    cdef readonly object unknown
    cdef readonly Py_ssize_t move_count

@cython.final
cdef class Log:
    cdef readonly Moment now
    cdef readonly Py_ssize_t seq
    cdef object _event
    cdef readonly Log earlier

    @cython.locals(now=Moment)
    cpdef tuple legal_moves(self)

    @cython.locals(seq=Py_ssize_t, start=Moment, position=Position, log=Log, now=Moment)
    cpdef Log played(self, spelling, replaces)
