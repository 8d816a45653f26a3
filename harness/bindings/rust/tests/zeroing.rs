//! Secrets are zero when their memory is freed. An allocator of our own looks.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

struct Watching;

thread_local! {
    /// An address, and once that is freed whether it held only zeros.
    static WATCHED: Cell<(*const u8, Option<bool>)> = const { Cell::new((std::ptr::null(), None)) };
}

unsafe impl GlobalAlloc for Watching {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if WATCHED.get() == (block.cast_const(), None) {
            let bytes = unsafe { std::slice::from_raw_parts(block, layout.size()) };
            WATCHED.set((block, Some(bytes.iter().all(|&byte| byte == 0))));
        }
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Watching = Watching;

fn is_zeroed<T>(address: *const u8, owner: T) -> bool {
    WATCHED.set((address, None));
    drop(owner);
    WATCHED.get().1.expect("it was not freed")
}

#[test]
fn secrets_are_zeroed() {
    let (ek, dk) = gf2forge_hqc::hqc1_v500::keypair().unwrap();
    let (_, ss) = ek.encaps().unwrap();
    let copy = std::hint::black_box(ss.as_bytes().to_vec());
    assert!(!is_zeroed(copy.as_ptr(), copy));
    assert!(is_zeroed(ss.as_bytes().as_ptr(), ss));
    assert!(is_zeroed(dk.as_bytes().as_ptr(), dk));
}
