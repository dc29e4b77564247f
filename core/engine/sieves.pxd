# Sieves run for every position, so they are compiled.
cimport cython

@cython.final
cdef class Sieve:
    cdef readonly list conditions
    cdef list _sifts
    cdef object _move

    cpdef cards(self, position)
