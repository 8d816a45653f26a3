//! The C library, through its table of schemes. This is the crate's only unsafe code.

use core::ffi::{CStr, c_char, c_int};

use crate::RandomError;

/// The start of `gf2forge_hqc_scheme` in gf2forge-hqc.h.
#[repr(C)]
struct Row {
    set: *const c_char,
    revision: *const c_char,
    sizes: [usize; 6],
    keypair: unsafe extern "C" fn(*mut u8, *mut u8) -> c_int,
    keypair_derand: unsafe extern "C" fn(*mut u8, *mut u8, *const u8) -> c_int,
    encaps: unsafe extern "C" fn(*mut u8, *mut u8, *const u8) -> c_int,
    encaps_derand: unsafe extern "C" fn(*mut u8, *mut u8, *const u8, *const u8) -> c_int,
    decaps: unsafe extern "C" fn(*mut u8, *const u8, *const u8) -> c_int,
    check_ek: unsafe extern "C" fn(*const u8) -> c_int,
    check_dk: unsafe extern "C" fn(*const u8) -> c_int,
}

unsafe extern "C" {
    fn gf2forge_hqc_find(set: *const c_char, revision: *const c_char) -> *const Row;
    fn gf2forge_hqc_backend() -> *const c_char;
}

/// The code that this CPU runs: `"portable"`, `"avx2"` and so on.
pub fn backend() -> &'static str {
    // SAFETY: the library returns a string constant.
    let name = unsafe { CStr::from_ptr(gf2forge_hqc_backend()) };
    name.to_str().expect("a back end's name is ASCII")
}

fn drawn(status: c_int) -> Result<(), RandomError> {
    if status == 0 { Ok(()) } else { Err(RandomError) }
}

/// A row whose sizes are those in the type, so its functions stay within arrays of those sizes. `KC` and `EC`
/// are the coins of a key pair and of an encapsulation.
pub(crate) struct Scheme<
    const EK: usize,
    const DK: usize,
    const CT: usize,
    const SS: usize,
    const KC: usize,
    const EC: usize,
>(&'static Row);

impl<const EK: usize, const DK: usize, const CT: usize, const SS: usize, const KC: usize, const EC: usize>
    Scheme<EK, DK, CT, SS, KC, EC>
{
    pub fn find(set: &CStr, revision: &CStr) -> Self {
        // SAFETY: both are C strings, and the result is null or a constant.
        let row = unsafe { gf2forge_hqc_find(set.as_ptr(), revision.as_ptr()).as_ref() };
        let row = row.unwrap_or_else(|| panic!("the C library was exported without {set:?} {revision:?}"));
        assert_eq!(row.sizes, [EK, DK, CT, SS, KC, EC], "the C library has other sizes");
        Self(row)
    }

    pub fn keypair(&self, ek: &mut [u8; EK], dk: &mut [u8; DK]) -> Result<(), RandomError> {
        // SAFETY: `find` checked the sizes. The same holds for each call below.
        drawn(unsafe { (self.0.keypair)(ek.as_mut_ptr(), dk.as_mut_ptr()) })
    }

    pub fn keypair_derand(&self, ek: &mut [u8; EK], dk: &mut [u8; DK], coins: &[u8; KC]) {
        unsafe { (self.0.keypair_derand)(ek.as_mut_ptr(), dk.as_mut_ptr(), coins.as_ptr()) };
    }

    pub fn encaps(&self, ct: &mut [u8; CT], ss: &mut [u8; SS], ek: &[u8; EK]) -> Result<(), RandomError> {
        drawn(unsafe { (self.0.encaps)(ct.as_mut_ptr(), ss.as_mut_ptr(), ek.as_ptr()) })
    }

    pub fn encaps_derand(&self, ct: &mut [u8; CT], ss: &mut [u8; SS], ek: &[u8; EK], coins: &[u8; EC]) {
        unsafe { (self.0.encaps_derand)(ct.as_mut_ptr(), ss.as_mut_ptr(), ek.as_ptr(), coins.as_ptr()) };
    }

    pub fn decaps(&self, ss: &mut [u8; SS], ct: &[u8; CT], dk: &[u8; DK]) {
        unsafe { (self.0.decaps)(ss.as_mut_ptr(), ct.as_ptr(), dk.as_ptr()) };
    }

    pub fn check_ek(&self, ek: &[u8; EK]) -> bool {
        unsafe { (self.0.check_ek)(ek.as_ptr()) == 0 }
    }

    pub fn check_dk(&self, dk: &[u8; DK]) -> bool {
        unsafe { (self.0.check_dk)(dk.as_ptr()) == 0 }
    }
}
