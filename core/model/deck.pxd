cimport cython

cdef class Deck:
    cdef readonly tuple cards, faces, unusual
    cdef readonly dict spellings, codes
    cdef readonly list by_code, shown
    cdef list _sorted

    cpdef bytes pack(self, cards)

    @cython.locals(by_code=list, code=cython.uchar)
    cpdef tuple unpack(self, bytes pile)
