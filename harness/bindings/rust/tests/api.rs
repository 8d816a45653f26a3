//! The safe interface. gf2forge's own tests hold the packaged crate to the known answers.

use gf2forge_hqc::kem::{Decapsulate, Encapsulate, FromSeed, Kem, KeyExport, TryKeyInit};

macro_rules! each_scheme {
    ($($scheme:ident)*) => {$(
        #[test]
        fn $scheme() {
            use gf2forge_hqc::$scheme::*;

            let (ek, dk) = keypair().unwrap();
            let (mut ct, ss) = ek.encaps().unwrap();
            let stored = DecapsulationKey::try_from(dk.as_bytes().as_slice()).unwrap();
            assert_eq!(stored.encapsulation_key(), &ek);
            assert_eq!(stored.decaps(&ct), ss);
            assert!(ek.is_valid() && stored.is_valid());
            ct[0] ^= 1;
            assert_ne!(dk.decaps(&ct), ss);

            assert!(!EncapsulationKey::from_bytes(&[0xFF; EK_BYTES]).is_valid());
            assert!(EncapsulationKey::try_from(&ek.as_bytes()[1..]).is_err());
            assert!(DecapsulationKey::try_from([0; DK_BYTES + 1].as_slice()).is_err());
        }
    )*};
}

each_scheme!(hqc1_v510 hqc1_v202602 hqc1_v500 hqc1_round4);
each_scheme!(hqc3_v510 hqc3_v202602 hqc3_v500 hqc3_round4);
each_scheme!(hqc5_v510 hqc5_v202602 hqc5_v500 hqc5_round4);

#[cfg(feature = "getrandom")]
fn exchange<K: Kem<DecapsulationKey: Decapsulate>>() {
    let (dk, ek) = K::generate_keypair();
    let mut bytes = ek.to_bytes();
    let (ct, ss) = K::EncapsulationKey::new(&bytes).unwrap().encapsulate();
    assert_eq!(dk.decapsulate(&ct), ss);
    assert_ne!(ek.encapsulate().1, ss);
    assert!(dk.decapsulate_slice(&ct[1..]).is_err());
    bytes.fill(0xFF);
    assert!(K::EncapsulationKey::new(&bytes).is_err());
}

#[cfg(feature = "getrandom")]
#[test]
fn traits() {
    exchange::<gf2forge_hqc::hqc1_v510::Hqc>();
    exchange::<gf2forge_hqc::hqc3_v202602::Hqc>();
    exchange::<gf2forge_hqc::hqc5_v500::Hqc>();
}

#[test]
fn a_seed_is_the_key() {
    use gf2forge_hqc::hqc1_v510 as hqc;

    let (dk, ek) = hqc::Hqc::from_seed(&[7; 32].into());
    assert_eq!(dk.to_bytes(), [7; 32]);
    assert_eq!((ek, dk), hqc::keypair_derand(&[7; 32]));
}

#[test]
fn debug_shows_no_secret() {
    let (ek, dk) = gf2forge_hqc::hqc1_v510::keypair().unwrap();
    assert!(format!("{dk:?}").starts_with("DecapsulationKey { dk: Secret<32>, ek:"));
    assert_eq!(format!("{:?}", ek.encaps().unwrap().1), "Secret<32>");
}
