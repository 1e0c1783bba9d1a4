cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t

from footlight._core.vector cimport _new
from footlight._render.slots cimport Slots

cdef extern from *:
    """
    /* Cython creates instances of abstract classes with object.__new__. Only that gives a script's attributes the
       layout that the interpreter reads fastest, so have it do so for every subclass. */
    #undef Py_TPFLAGS_IS_ABSTRACT
    #define Py_TPFLAGS_IS_ABSTRACT Py_TPFLAGS_HEAPTYPE
    typedef unsigned char fl_flag;
    """
    ctypedef bint flag "fl_flag"  # a bool in one byte

cdef object _Vector2, _ONE, _DETACHED, _cos, _sin


@cython.final
cdef class Traits:
    cdef public str name, plain_look
    cdef public dict settable
    cdef public frozenset derived
    cdef public object freed_class
    cdef public int32_t flags, switches
    cdef public bint is_placed, shares_looks, starts_customised
    cdef public bint hooks_entry, hooks_ready, hooks_exit, hooks_release, hooks_children
    cdef public bint calls_enter_tree, calls_ready, calls_exit_tree


cdef class NodeFields:
    cdef public Traits _fl_traits
    cdef public Slots _fl_store
    cdef public NodeFields _fl_parent, _fl_owner
    cdef public object _fl_tree, _fl_name, _fl_mesh
    cdef public dict _fl_children, _fl_groups, _fl_links
    cdef public int64_t _fl_sibling
    cdef public int32_t _fl_slot
    cdef public uint8_t _fl_switches, _fl_mode
    cdef public flag _fl_freed, _fl_settled, _fl_was_ready, _fl_leaving, _fl_customised, _fl_listed


cdef class Placement(NodeFields):
    cdef public double _fl_x, _fl_y, _fl_rotation, _fl_skew
    cdef public object _fl_scale

    cdef _fl_move(self, double x, double y)
    @cython.locals(store=Slots, angle=double, across=double, down=double, ax=double, ay=double)
    cdef _fl_write_transform(self)
