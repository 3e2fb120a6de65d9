//! Arguments for one call. Each is an allocation of exactly its stated size, so that valgrind sees
//! a step past its end.

use std::alloc::{self, Layout};
use std::ffi::c_char;
use std::{array, ptr};

use gua_runtime::gua_runtime_t;

use crate::Dice;
use crate::documents::{damage, example, written};

/// The documents that some call takes as text.
const DOCUMENTS: [&str; 4] = ["InputAction", "GameInput", "SpatialBinding", "WorldSelector"];

pub struct Caller<'c, 'd> {
    pub runtime: &'c gua_runtime_t,
    pub dice: &'c mut Dice<'d>,
    memory: Vec<(*mut u8, Layout)>,
    /// The length of the array before, which the next integer must not exceed.
    length: Option<usize>,
}

impl<'c, 'd> Caller<'c, 'd> {
    pub fn new(runtime: &'c gua_runtime_t, dice: &'c mut Dice<'d>) -> Self {
        Self { runtime, dice, memory: Vec::new(), length: None }
    }

    /// The first `size` bytes of `items`, or now and then null.
    fn lend<T>(&mut self, items: &[T], size: usize) -> *mut T {
        if self.dice.one_in(24) {
            return ptr::null_mut();
        }
        let layout = Layout::from_size_align(size.max(1), align_of::<T>()).expect("it is small");
        // SAFETY: the layout is not empty, and the copy stays inside both.
        let start = unsafe {
            let start = alloc::alloc_zeroed(layout);
            start.copy_from(items.as_ptr().cast(), size.min(size_of_val(items)));
            start
        };
        self.memory.push((start, layout));
        start.cast()
    }

    fn array<T>(&mut self, items: &[T]) -> *mut T {
        self.length = Some(items.len());
        self.lend(items, size_of_val(items))
    }

    /// The size that a struct of `full` bytes claims to have.
    pub fn struct_size(&mut self, full: usize) -> u32 {
        (if self.dice.one_in(24) { self.dice.below(full + 16) } else { full }) as u32
    }

    fn integer(&mut self) -> i64 {
        match (self.length.take(), self.dice.below(16)) {
            (Some(length), 15) => self.dice.below(length + 1) as i64,
            (Some(length), _) => length as i64,
            (None, 15) => self.dice.any(),
            (None, 14) => self.dice.any::<i8>().into(),
            (None, choice) => [1, 0, 2, 1, 0, 3, 4, 1, 0, 5, 6, 7, 31, 2][choice],
        }
    }
}

impl Drop for Caller<'_, '_> {
    fn drop(&mut self) {
        for &(start, layout) in &self.memory {
            // SAFETY: `lend` allocated it, and the call has returned.
            unsafe { alloc::dealloc(start, layout) };
        }
    }
}

/// A type of which the dice can make a value that keeps the ABI's contract.
pub trait Wild: Sized {
    /// Whether a pointer to it is followed by a count.
    const COMES_IN_ARRAYS: bool = false;

    fn wild(caller: &mut Caller) -> Self;

    /// The bytes that a pointer to it promises.
    fn stated_size(&self) -> usize {
        size_of::<Self>()
    }
}

macro_rules! wild_numbers {
    ($($number:ty: $make:expr),*) => {
        $(impl Wild for $number {
            fn wild(caller: &mut Caller) -> Self {
                let make: fn(&mut Caller) -> _ = $make;
                make(caller) as Self
            }
        })*
    };
}
wild_numbers!(i32: |it| it.integer(), u32: |it| it.integer(), i64: |it| it.integer(), u64: |it| it.integer(),
    usize: |it| it.integer(), f32: |it| it.dice.number(), f64: |it| it.dice.number());

macro_rules! wild_struct {
    ($name:ident: struct_size $($field:ident)*) => {
        impl Wild for $name {
            const COMES_IN_ARRAYS: bool = caller::comes_in_arrays(stringify!($name));
            fn wild(caller: &mut Caller) -> Self {
                Self { struct_size: caller.struct_size(size_of::<Self>()), $($field: Wild::wild(caller)),* }
            }
            fn stated_size(&self) -> usize {
                (self.struct_size as usize).max(size_of::<u32>())
            }
        }
    };
    ($name:ident: $($field:ident)*) => {
        impl Wild for $name {
            const COMES_IN_ARRAYS: bool = caller::comes_in_arrays(stringify!($name));
            fn wild(caller: &mut Caller) -> Self {
                Self { $($field: Wild::wild(caller)),* }
            }
        }
    };
}
pub(super) use wild_struct;

pub const fn comes_in_arrays(name: &str) -> bool {
    matches!(
        name.as_bytes(),
        b"gua_text_t"
            | b"gua_scalar_t"
            | b"gua_physics_hit_t"
            | b"gua_agent_field_rule_v1_t"
            | b"gua_world_state_value_v1_t"
    )
}

impl<T: Wild> Wild for *const T {
    fn wild(caller: &mut Caller) -> Self {
        let count = if T::COMES_IN_ARRAYS { 1 + caller.dice.below(3) } else { 1 };
        let items: Vec<T> = (0..count).map(|_| T::wild(caller)).collect();
        match T::COMES_IN_ARRAYS {
            true => caller.array(&items),
            false => caller.lend(&items, items[0].stated_size()),
        }
    }
}

impl<T: Wild> Wild for *mut T {
    fn wild(caller: &mut Caller) -> Self {
        <*const T>::wild(caller).cast_mut()
    }
}

impl Wild for *const i8 {
    const COMES_IN_ARRAYS: bool = true;

    fn wild(caller: &mut Caller) -> Self {
        let dice = &mut *caller.dice;
        let text = if dice.one_in(6) {
            let mut document = example(DOCUMENTS[dice.below(DOCUMENTS.len())], dice);
            if dice.one_in(3) {
                document = vec![document].into();
            }
            damage(&mut document, dice);
            written(&document, dice)
        } else {
            dice.bytes()
        };
        caller.lend(&text, text.len() + 1).cast()
    }
}

impl Wild for *mut c_char {
    fn wild(caller: &mut Caller) -> Self {
        let size = *caller.dice.pick(&[4096, 0, 1, 2, 30]);
        caller.array(&vec![0; size])
    }
}

impl Wild for *const u8 {
    const COMES_IN_ARRAYS: bool = true;

    fn wild(caller: &mut Caller) -> Self {
        let bytes = caller.dice.bytes();
        caller.length = Some(bytes.len());
        // Where `c_char` is `u8`, this is also a C string.
        caller.lend(&bytes, bytes.len() + usize::from(c_char::MIN == 0))
    }
}

impl<const SIZE: usize> Wild for [c_char; SIZE] {
    fn wild(_: &mut Caller) -> Self {
        array::repeat(1)
    }
}

impl Wild for Option<&gua_runtime_t> {
    fn wild(caller: &mut Caller) -> Self {
        // SAFETY: the runtime outlives the caller, and so the call.
        let runtime = unsafe { &*ptr::from_ref(caller.runtime) };
        (!caller.dice.one_in(64)).then_some(runtime)
    }
}
