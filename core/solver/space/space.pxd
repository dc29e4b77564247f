cimport cython

from ...engine.referee cimport Referee
from ...engine.tables cimport ZoneTable
from ...model.position cimport Position
from .hashing cimport PileTable, PileValue, Place
from .safety cimport Safety, takes
from .step cimport Edge, Node, Step
from .talon cimport Stop, Talon
from .transposition cimport Key, TranspositionTable, mix

cdef Key MASK, _UNSETTLED
cdef int FACE_DOWN, FREE, BUILD_ON, TAKE_OUT

@cython.final
cdef class Space:
    cdef readonly Referee referee
    cdef readonly object pruning, heuristic
    cdef object _estimate, _futile, _hopeless
    cdef list _places, _late_places, _exits, _from_waste
    cdef tuple _stocks
    cdef object _edges, _variables
    cdef Safety _safety
    cdef Talon _talon
    cdef Py_ssize_t _stock, _timed_waste, _lap
    cdef bint _turns_up, _only_shifts
    cdef Key _unsettled

    @cython.locals(
        node=Node, variables=Node, value=PileValue, key=Key, weight=cython.longlong, stage=int,
        place=Py_ssize_t, zone=Place, outline=Key, places=list,
    )
    cpdef Node node(self, Position position)

    @cython.locals(node=Node, step=Step)
    cpdef Step start(self, Position position)

    @cython.locals(node=Node, key=Key, position=Position)
    cpdef Node take(self, Step step, TranspositionTable table)

    cpdef list unweighed(self, Node node, tuple moves)

    cpdef tuple moves_after(self, Step step, Position position)

    @cython.locals(piles=list)
    cdef Position _after(self, Position position, Step step, Edge edge)

    @cython.locals(steps=list, edges=list, safe=Edge, edge=Edge)
    cpdef list steps(self, Step step, Node node, tuple moves, TranspositionTable table, int cost)

    @cython.locals(
        talon=Talon, stops=list, choices=list, stop=Stop, safe=Edge, edge=Edge, dealt=Node,
        last=Py_ssize_t, number=Py_ssize_t, is_free=bint, edges=list, rows=list,
    )
    cdef bint _add_dealt(
        self, Step step, Node node, TranspositionTable table, int cost, list steps
    ) except -1

    @cython.locals(
        source=bytes, target=bytes, codes=cython.p_char, cut=Py_ssize_t, duty=int, step=Step,
        had=PileValue, left=PileValue, found=PileValue, made=PileValue, change=Key, key=Key,
        here=Place, there=Place, outline=Key, places=list,
    )
    cdef _add(self, Node node, Edge edge, int deals, TranspositionTable table, int cost, list steps)

    @cython.locals(after=Node, key=Key, step=Step)
    cdef _add_played(
        self, Node node, Edge edge, int deals, int duty, TranspositionTable table, int cost,
        list steps,
    )

    cdef list _places_for(self, tuple piles)

    @cython.locals(place=Py_ssize_t, zone=Place)
    cdef Key _duty_key(self, int duty, Edge edge, tuple piles) except? 0

    @cython.locals(edge=Edge)
    cdef Edge _first_safe(self, Step step, Position position, list edges, Py_ssize_t source)

    @cython.locals(source=bytes, column=ZoneTable, cut=Py_ssize_t)
    cdef bint _splits_run(self, Edge edge, tuple piles) except -1

    @cython.locals(source=bytes, card=int)
    cdef bint _has_exit(self, Edge edge, tuple piles) except -1

    cdef list _edges_of(self, tuple moves)

    @cython.locals(share=Node)
    cpdef Node _of_variables(self, tuple variables)

@cython.locals(step=Step)
cdef Step _step(Node node, Edge edge, int deals, int duty)

@cython.locals(step=Step)
cdef list _forced(list steps)

@cython.locals(number=Py_ssize_t, row=bytes)
cdef list _that_take(list edges, list rows, int card)

@cython.locals(edge=Edge)
cdef bint _has_deal(list edges) except -1

cdef bint _does_duty(Step last, Edge edge) except -1
