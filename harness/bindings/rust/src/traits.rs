//! RustCrypto's traits, for a module that `scheme!` has filled.

/// `$ek` and `$ct` are those sizes as types.
macro_rules! kem_traits {
    ($ek:ident, $ct:ident) => {
        /// This scheme, as [`kem::Kem`] names it.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub struct Hqc;

        impl kem::Kem for Hqc {
            type DecapsulationKey = DecapsulationKey;
            type EncapsulationKey = EncapsulationKey;
            type SharedKeySize = kem::consts::U32;
            type CiphertextSize = hybrid_array::sizes::$ct;
        }

        impl kem::KeySizeUser for EncapsulationKey {
            type KeySize = hybrid_array::sizes::$ek;
        }

        /// It refuses a key that is not [valid](EncapsulationKey::is_valid).
        impl kem::TryKeyInit for EncapsulationKey {
            fn new(key: &kem::Key<Self>) -> Result<Self, kem::InvalidKey> {
                Some(Self(key.0)).filter(Self::is_valid).ok_or(kem::InvalidKey)
            }
        }

        impl kem::KeyExport for EncapsulationKey {
            fn to_bytes(&self) -> kem::Key<Self> {
                self.0.into()
            }
        }

        impl kem::Encapsulate for EncapsulationKey {
            type Kem = Hqc;

            fn encapsulate_with_rng<R>(&self, rng: &mut R) -> (kem::Ciphertext<Hqc>, kem::SharedKey<Hqc>)
            where
                R: rand_core::CryptoRng + ?Sized,
            {
                let mut coins = Secret::zeroed();
                rng.fill_bytes(coins.0.as_mut_slice());
                let (ct, ss) = self.encaps_derand(coins.as_bytes());
                (ct.into(), (*ss.as_bytes()).into())
            }
        }

        impl kem::Generate for DecapsulationKey {
            fn try_generate_from_rng<R>(rng: &mut R) -> Result<Self, R::Error>
            where
                R: rand_core::TryCryptoRng + ?Sized,
            {
                let mut coins = Secret::zeroed();
                rng.try_fill_bytes(coins.0.as_mut_slice())?;
                Ok(keypair_derand(coins.as_bytes()).1)
            }
        }

        impl kem::Decapsulator for DecapsulationKey {
            type Kem = Hqc;

            fn encapsulation_key(&self) -> &EncapsulationKey {
                &self.ek
            }
        }

        impl kem::Decapsulate for DecapsulationKey {
            fn decapsulate(&self, ct: &kem::Ciphertext<Hqc>) -> kem::SharedKey<Hqc> {
                (*self.decaps(&ct.0).as_bytes()).into()
            }
        }
    };
}

/// For a revision whose decapsulation key is its seed. This also gives `kem::FromSeed`.
macro_rules! seed_traits {
    () => {
        impl kem::KeySizeUser for DecapsulationKey {
            type KeySize = kem::consts::U32;
        }

        impl kem::KeyInit for DecapsulationKey {
            fn new(seed: &kem::Key<Self>) -> Self {
                Self::from_bytes(&seed.0)
            }
        }

        impl kem::KeyExport for DecapsulationKey {
            fn to_bytes(&self) -> kem::Key<Self> {
                (*self.as_bytes()).into()
            }
        }
    };
}

pub(crate) use {kem_traits, seed_traits};
