cimport cython

ctypedef unsigned long long Cards

cdef int UNCOVERING
cdef Cards MASK, _ODD

@cython.final
cdef class SetCard:
    cdef public Cards bit, parents, children, twins, descendants
    cdef public bint fills_spaces, comes_back

@cython.final
cdef class Layout:
    cdef public Cards runs, bare, feet, spares, buried, talon, barred
    cdef public int drawn, spaces, progress, target
    cdef public Layout before
    cdef public SetCard card

@cython.final
cdef class SetGame:
    cdef list cards, _talon
    cdef Cards[::1] _under
    cdef Cards _built
    cdef int _draw

    @cython.locals(drawn=Cards, key=Cards)
    cpdef Cards key(self, Layout layout) noexcept

    @cython.locals(
        away=Cards, wanted=Cards, tops=Cards, movable=Cards, may_be_safe=Cards, bit=Cards,
        steps=list, card=SetCard, is_needed=bint, goes_home=bint,
    )
    cpdef list steps(self, Layout layout)

    @cython.locals(found=Cards, last=Cards, size=int, in_pass=int, in_next=int, card=SetCard)
    cdef Cards drawable(self, Layout layout) noexcept

    @cython.locals(step=Layout, is_new=bint)
    cpdef Layout after(self, Layout layout, SetCard card, int target)

    @cython.locals(lies_on_parent=bint, under=Cards, fills_column=bint)
    cdef _add_steps(self, Layout layout, SetCard card, bint goes_home, list steps)

    @cython.locals(shown=Cards)
    cdef _lift(self, Layout step, SetCard card)

    @cython.locals(shown=Cards)
    cdef Cards _uncover(self, Layout step, Cards bit) noexcept

    @cython.locals(before=int, each=SetCard)
    cdef int _drawn_before(self, Layout layout, SetCard card) noexcept

cpdef int slot_of(Cards bit) noexcept

@cython.locals(number=int)
cpdef int count(Cards cards) noexcept
cdef Cards _lowest(Cards cards) noexcept
cpdef Cards away_from_home(Layout layout) noexcept

@cython.locals(away=Cards)
cpdef Cards wanted_at_home(Layout layout) noexcept

@cython.locals(copy=Layout)
cdef Layout _copy(Layout layout)
