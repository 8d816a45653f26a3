//! The HQC key-encapsulation mechanism, on gf2forge's constant-time multipliers.
//!
//! Each module is one set in one revision. No two revisions interoperate, so use `v510` unless a peer needs
//! another.
//!
//! ```
//! use gf2forge_hqc::hqc1_v510 as hqc;
//!
//! let (ek, dk) = hqc::keypair()?;
//! let (ct, ss) = ek.encaps()?;
//! assert_eq!(dk.decaps(&ct), ss);
//! # Ok::<(), gf2forge_hqc::RandomError>(())
//! ```
//!
//! A wrong length is a type error, or an error of `try_from`:
//!
//! ```compile_fail,E0308
//! let (_, dk) = gf2forge_hqc::hqc1_v510::keypair().unwrap();
//! dk.decaps(&[0; 4432]);
//! ```
//!
//! Every revision but `round4`, whose sizes they cannot name, also has the traits of [`kem`]. Their shared
//! keys and exported seeds are plain arrays, which are not zeroed on drop.
#![deny(unsafe_code)]
#![warn(missing_docs)]

#[allow(unsafe_code)]
mod library;
mod scheme;
mod secret;
mod traits;

use core::fmt;

pub use kem;
pub use library::backend;
pub use secret::Secret;

/// The system's random generator failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RandomError;

impl fmt::Display for RandomError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the system's random generator failed")
    }
}

impl core::error::Error for RandomError {}

// The sizes are those of ek, dk, ct, ss and both kinds of coins. Each call holds them to the C library's.

/// hqc-1 in the revision v5.1.0.
pub mod hqc1_v510 {
    crate::scheme::scheme!(c"hqc-1", c"v5.1.0", Seed, [2241, 32, 4433, 32, 32, 32]);
    crate::traits::kem_traits!(U2241, U4433);
    crate::traits::seed_traits!();
}

/// hqc-1 in the revision 2026-02.
pub mod hqc1_v202602 {
    crate::scheme::scheme!(c"hqc-1", c"2026-02", EkFirst, [2241, 2321, 4433, 32, 32, 32]);
    crate::traits::kem_traits!(U2241, U4433);
}

/// hqc-1 in the revision v5.0.0.
pub mod hqc1_v500 {
    crate::scheme::scheme!(c"hqc-1", c"v5.0.0", EkFirst, [2241, 2321, 4433, 32, 32, 32]);
    crate::traits::kem_traits!(U2241, U4433);
}

/// hqc-1 in the revision round4.
pub mod hqc1_round4 {
    crate::scheme::scheme!(c"hqc-1", c"round4", EkLast, [2249, 2305, 4433, 64, 96, 32]);
}

/// hqc-3 in the revision v5.1.0.
pub mod hqc3_v510 {
    crate::scheme::scheme!(c"hqc-3", c"v5.1.0", Seed, [4514, 32, 8978, 32, 32, 40]);
    crate::traits::kem_traits!(U4514, U8978);
    crate::traits::seed_traits!();
}

/// hqc-3 in the revision 2026-02.
pub mod hqc3_v202602 {
    crate::scheme::scheme!(c"hqc-3", c"2026-02", EkFirst, [4514, 4602, 8978, 32, 32, 40]);
    crate::traits::kem_traits!(U4514, U8978);
}

/// hqc-3 in the revision v5.0.0.
pub mod hqc3_v500 {
    crate::scheme::scheme!(c"hqc-3", c"v5.0.0", EkFirst, [4514, 4602, 8978, 32, 32, 40]);
    crate::traits::kem_traits!(U4514, U8978);
}

/// hqc-3 in the revision round4.
pub mod hqc3_round4 {
    crate::scheme::scheme!(c"hqc-3", c"round4", EkLast, [4522, 4586, 8978, 64, 104, 40]);
}

/// hqc-5 in the revision v5.1.0.
pub mod hqc5_v510 {
    crate::scheme::scheme!(c"hqc-5", c"v5.1.0", Seed, [7237, 32, 14421, 32, 32, 48]);
    crate::traits::kem_traits!(U7237, U14421);
    crate::traits::seed_traits!();
}

/// hqc-5 in the revision 2026-02.
pub mod hqc5_v202602 {
    crate::scheme::scheme!(c"hqc-5", c"2026-02", EkFirst, [7237, 7333, 14421, 32, 32, 48]);
    crate::traits::kem_traits!(U7237, U14421);
}

/// hqc-5 in the revision v5.0.0.
pub mod hqc5_v500 {
    crate::scheme::scheme!(c"hqc-5", c"v5.0.0", EkFirst, [7237, 7333, 14421, 32, 32, 48]);
    crate::traits::kem_traits!(U7237, U14421);
}

/// hqc-5 in the revision round4.
pub mod hqc5_round4 {
    crate::scheme::scheme!(c"hqc-5", c"round4", EkLast, [7245, 7317, 14421, 64, 112, 48]);
}
