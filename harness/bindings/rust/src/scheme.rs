//! What each scheme's module holds.

/// Where a decapsulation key has its encapsulation key.
pub(crate) enum Holds {
    /// It is the coins that make both.
    Seed,
    EkFirst,
    EkLast,
}

macro_rules! scheme {
    ($set:literal, $revision:literal, $holds:ident,
     [$ek:literal, $dk:literal, $ct:literal, $ss:literal, $kc:literal, $ec:literal]) => {
        use crate::scheme::Holds;
        use crate::{RandomError, Secret};

        /// The size of an encapsulation key.
        pub const EK_BYTES: usize = $ek;
        /// The size of a decapsulation key.
        pub const DK_BYTES: usize = $dk;
        /// The size of a ciphertext.
        pub const CT_BYTES: usize = $ct;
        /// The size of a shared secret.
        pub const SS_BYTES: usize = $ss;
        /// The random bytes that make a key pair.
        pub const KEYPAIR_COINS_BYTES: usize = $kc;
        /// The random bytes of an encapsulation: the message, then the salt.
        pub const ENCAPS_COINS_BYTES: usize = $ec;

        /// What [`EncapsulationKey::encaps`] sends.
        pub type Ciphertext = [u8; CT_BYTES];
        /// What both sides then have.
        pub type SharedSecret = Secret<SS_BYTES>;

        fn scheme() -> crate::library::Scheme<$ek, $dk, $ct, $ss, $kc, $ec> {
            crate::library::Scheme::find($set, $revision)
        }

        /// A public key.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct EncapsulationKey([u8; EK_BYTES]);

        /// A secret key, with its public one. It is zeroed on drop.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct DecapsulationKey {
            dk: Secret<DK_BYTES>,
            ek: EncapsulationKey,
        }

        impl zeroize::ZeroizeOnDrop for DecapsulationKey {}

        /// A key pair, with coins from the system.
        pub fn keypair() -> Result<(EncapsulationKey, DecapsulationKey), RandomError> {
            let mut key = DecapsulationKey::zeroed();
            scheme().keypair(&mut key.ek.0, &mut key.dk.0)?;
            Ok((key.ek.clone(), key))
        }

        /// The key pair of these coins, which must be random and secret.
        pub fn keypair_derand(coins: &[u8; KEYPAIR_COINS_BYTES]) -> (EncapsulationKey, DecapsulationKey) {
            let mut key = DecapsulationKey::zeroed();
            scheme().keypair_derand(&mut key.ek.0, &mut key.dk.0, coins);
            (key.ek.clone(), key)
        }

        impl EncapsulationKey {
            /// Any bytes are safe to use. Only [`Self::is_valid`] judges them.
            pub fn from_bytes(bytes: &[u8; EK_BYTES]) -> Self {
                Self(*bytes)
            }

            /// As the C library and other implementations have it.
            pub fn as_bytes(&self) -> &[u8; EK_BYTES] {
                &self.0
            }

            /// Whether [`keypair`] could have made it, as far as that can be told.
            pub fn is_valid(&self) -> bool {
                scheme().check_ek(&self.0)
            }

            /// A ciphertext and its secret, with coins from the system.
            pub fn encaps(&self) -> Result<(Ciphertext, SharedSecret), RandomError> {
                let (mut ct, mut ss) = ([0; CT_BYTES], Secret::zeroed());
                scheme().encaps(&mut ct, &mut ss.0, &self.0)?;
                Ok((ct, ss))
            }

            /// The same with these coins, which must be random, secret and used once.
            pub fn encaps_derand(&self, coins: &[u8; ENCAPS_COINS_BYTES]) -> (Ciphertext, SharedSecret) {
                let (mut ct, mut ss) = ([0; CT_BYTES], Secret::zeroed());
                scheme().encaps_derand(&mut ct, &mut ss.0, &self.0, coins);
                (ct, ss)
            }
        }

        impl DecapsulationKey {
            fn zeroed() -> Self {
                Self { dk: Secret::zeroed(), ek: EncapsulationKey([0; EK_BYTES]) }
            }

            /// Any bytes are safe to use. Only [`Self::is_valid`] judges them.
            pub fn from_bytes(bytes: &[u8; DK_BYTES]) -> Self {
                let found = match Holds::$holds {
                    Holds::Seed => return keypair_derand(bytes.first_chunk().expect("dk is the seed")).1,
                    Holds::EkFirst => bytes.first_chunk(),
                    Holds::EkLast => bytes.last_chunk(),
                };
                let mut key = Self::zeroed();
                key.dk.0.copy_from_slice(bytes);
                key.ek.0 = *found.expect("dk holds ek");
                key
            }

            /// As the C library and other implementations have it. A copy is not zeroed.
            pub fn as_bytes(&self) -> &[u8; DK_BYTES] {
                self.dk.as_bytes()
            }

            /// The other half of the pair.
            pub fn encapsulation_key(&self) -> &EncapsulationKey {
                &self.ek
            }

            /// Whether [`keypair`] could have made it.
            pub fn is_valid(&self) -> bool {
                scheme().check_dk(self.as_bytes())
            }

            /// The shared secret. A bad ciphertext gives a pseudorandom one, and no sign of it.
            pub fn decaps(&self, ct: &Ciphertext) -> SharedSecret {
                let mut ss = Secret::zeroed();
                scheme().decaps(&mut ss.0, ct, self.as_bytes());
                ss
            }
        }

        impl TryFrom<&[u8]> for EncapsulationKey {
            type Error = core::array::TryFromSliceError;

            fn try_from(bytes: &[u8]) -> Result<Self, Self::Error> {
                bytes.try_into().map(Self::from_bytes)
            }
        }

        impl TryFrom<&[u8]> for DecapsulationKey {
            type Error = core::array::TryFromSliceError;

            fn try_from(bytes: &[u8]) -> Result<Self, Self::Error> {
                bytes.try_into().map(Self::from_bytes)
            }
        }
    };
}

pub(crate) use scheme;
