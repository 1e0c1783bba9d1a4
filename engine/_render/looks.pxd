cimport cython

from footlight._render.slots cimport Slots
from footlight._tree.fields cimport NodeFields, Traits


@cython.locals(node=NodeFields, like=NodeFields, traits=Traits, snaps=bint, examples=dict)
cpdef repaint(Slots store, pool)
cdef bint _shares_looks(NodeFields node) except -1
