//! Answers each line `SCHEME OPERATION HEX...` with the results in hex. client.py does the same.

macro_rules! answer {
    ($name:expr, $operation:expr, $inputs:expr, $($scheme:ident)*) => {
        match $name {
            $(stringify!($scheme) => {
                use gf2forge_hqc::$scheme::*;
                let pair = |(ek, dk): (EncapsulationKey, DecapsulationKey)| {
                    vec![ek.as_bytes().to_vec(), dk.as_bytes().to_vec()]
                };
                let sent = |(ct, ss): (Ciphertext, SharedSecret)| vec![ct.to_vec(), ss.as_bytes().to_vec()];
                match ($operation, $inputs) {
                    ("keypair", []) => pair(keypair().unwrap()),
                    ("keypair", [coins]) => pair(keypair_derand(array(coins))),
                    ("encaps", [ek]) => sent(EncapsulationKey::from_bytes(array(ek)).encaps().unwrap()),
                    ("encaps", [ek, coins]) => {
                        sent(EncapsulationKey::from_bytes(array(ek)).encaps_derand(array(coins)))
                    }
                    ("decaps", [dk, ct]) => {
                        vec![DecapsulationKey::from_bytes(array(dk)).decaps(array(ct)).as_bytes().to_vec()]
                    }
                    _ => panic!("unknown operation"),
                }
            })*
            _ => panic!("unknown scheme"),
        }
    };
}

fn array<const N: usize>(bytes: &[u8]) -> &[u8; N] {
    bytes.try_into().unwrap()
}

fn from_hex(text: &str) -> Vec<u8> {
    (0..text.len()).step_by(2).map(|i| u8::from_str_radix(&text[i..i + 2], 16).unwrap()).collect()
}

fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let words: Vec<&str> = line.split_whitespace().collect();
        let inputs: Vec<Vec<u8>> = words[2..].iter().map(|word| from_hex(word)).collect();
        let results = answer!(words[0], words[1], inputs.as_slice(),
            hqc1_v510 hqc1_v202602 hqc1_v500 hqc1_round4
            hqc3_v510 hqc3_v202602 hqc3_v500 hqc3_round4
            hqc5_v510 hqc5_v202602 hqc5_v500 hqc5_round4);
        for result in results {
            print!("{} ", result.iter().map(|byte| format!("{byte:02x}")).collect::<String>());
        }
        println!();
    }
}
