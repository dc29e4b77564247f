cimport cython

ctypedef unsigned long long Key

cdef Key MASK, _GOLDEN, _ODD
cdef int ABSENT

cpdef Key mix(Key number) noexcept

@cython.final
cdef class TranspositionTable:
    cdef Key[::1] _keys
    cdef int[::1] _values
    cdef Py_ssize_t _used, _bits, _last

    cpdef int get(self, Key key) except? -1

    @cython.locals(slot=Py_ssize_t)
    cpdef bint improve(self, Key key, int cost) except -1

    @cython.locals(slot=Py_ssize_t, times=int)
    cpdef int count(self, Key key) except -1

    @cython.locals(slot=Py_ssize_t)
    cdef Py_ssize_t _slot(self, Key key) except -1

    cdef _store(self, Py_ssize_t slot, Key key, int value)

    @cython.locals(keys=Key[::1], values=int[::1], old=Py_ssize_t, slot=Py_ssize_t)
    cdef _grow(self)

    cdef _allocate(self, Py_ssize_t bits)

    @cython.locals(value=int)
    cdef int counted(self, Key key) except -1

    @cython.locals(slot=Py_ssize_t, other=Key, value=int)
    cpdef forget(self, Key key)
