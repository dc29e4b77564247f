cimport cython

from .position cimport Position

# A long game is a long chain of these. The trashcan frees one without recursion.

@cython.final
@cython.trashcan(True)
cdef class Moment:
    cdef readonly Position position
    cdef object _cause
    cdef readonly Moment before, undone
    cdef readonly Py_ssize_t move_count

@cython.final
@cython.trashcan(True)
cdef class Log:
    cdef readonly Moment now
    cdef readonly Py_ssize_t seq
    cdef object _event
    cdef readonly Log earlier

    @cython.locals(start=Moment, position=Position)
    cpdef Log played(self, spelling, replaces)
