cimport cython

cdef class Deck:
    cdef readonly tuple cards, faces, unusual
    cdef readonly dict spellings, codes
    cdef readonly list by_code, shown
    cdef bytes _packed

    cpdef bytes pack(self, cards)

    @cython.locals(by_code=list, code=cython.uchar)
    cpdef tuple unpack(self, bytes pile)

@cython.locals(spare=Py_ssize_t[128], code=cython.uchar)
cpdef bint are_same_cards(bytes some, bytes others) except -1
