cimport cython

from footlight._render.slots cimport Slots
from footlight._tree.fields cimport NodeFields, Placement, Traits

cdef object _DETACHED


cpdef add(NodeFields parent, NodeFields node, bint readable_name)
@cython.locals(left=list, errors=list, departing=dict, orphan=NodeFields, gone=NodeFields)
cpdef remove(NodeFields parent, NodeFields node, bint freeing=*)
@cython.locals(above=NodeFields)
cpdef str describe(NodeFields node)
cpdef raise_first(list errors)
@cython.locals(parent=NodeFields, child=NodeFields, store=Slots, traits=Traits, hooked=bint)
cpdef enter(NodeFields node, tree)
@cython.locals(child=NodeFields, traits=Traits)
cpdef ready(NodeFields node)
cdef _enter_plainly(Placement node)
cdef _children_changed(NodeFields parent)
@cython.locals(child=NodeFields, traits=Traits)
cdef _leave(NodeFields node, tree, list left, list errors)
@cython.locals(each=NodeFields, ended=list)
cdef _free(NodeFields node, description, last_tree, list errors)
@cython.locals(child=NodeFields, traits=Traits, state=object)
cdef _retire(NodeFields node, description)
cdef bint _is_in(NodeFields node, tree) except -1
