cimport cython

cdef int FACE_DOWN
cdef Py_ssize_t MOST

@cython.final
cdef class Choice:
    cdef readonly object move
    cdef readonly Py_ssize_t action, source, target, length

@cython.final
cdef class Actions:
    cdef readonly dict choices
    cdef readonly tuple moves
    cdef object _game

    cpdef list among(self, tuple legal_moves)

cdef class CardWriter:
    cdef readonly Py_ssize_t size
    cdef Py_ssize_t _zones, _depth

    cpdef write(self, tuple seen, list known, bytearray out, Py_ssize_t start)
    cdef _check(self, tuple seen, bytearray out, Py_ssize_t start)

cdef class PileRows(CardWriter):
    @cython.locals(
        into=cython.p_uchar, depth=Py_ssize_t, pile=bytes, at=Py_ssize_t, code=cython.uchar
    )
    cpdef write(self, tuple seen, list known, bytearray out, Py_ssize_t start)

cdef class Planes(CardWriter):
    cdef readonly tuple grid, names
    cdef list _cells
    cdef int[128] _first_cells
    cdef bytes _in_deck

    @cython.locals(
        into=cython.p_uchar, in_deck=cython.p_char, area=Py_ssize_t,
        counts=Py_ssize_t, unknowns=Py_ssize_t, backs=Py_ssize_t, tops=Py_ssize_t,
        digits=Py_ssize_t, cell=Py_ssize_t, taken=cython.int[128], place=Py_ssize_t, pile=bytes,
        on_table=bytes, codes=cython.p_uchar, sides=cython.p_uchar, size=Py_ssize_t,
        unknown=Py_ssize_t, below=Py_ssize_t, code=cython.uchar, above=Py_ssize_t,
        digit=Py_ssize_t,
    )
    cpdef write(self, tuple seen, list known, bytearray out, Py_ssize_t start)
