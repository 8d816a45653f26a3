//! Compiles the C library. A packaged crate has its sources in c/, and a checkout generates them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn generated() -> PathBuf {
    assert!(
        Path::new("../vendor.py").is_file(),
        "this crate has neither its C nor gf2forge's checkout around it; package it with `make packages`"
    );
    for name in ["PYTHON", "GF2FORGE_HQC_EXPORT"] {
        println!("cargo::rerun-if-env-changed={name}");
    }
    let inputs = "../vendor.py ../../common ../../hqc ../../../generator ../../../plans ../../../templates";
    for path in inputs.split(' ') {
        println!("cargo::rerun-if-changed={path}");
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("c");
    let python = env::var_os("PYTHON").unwrap_or("python3".into());
    let status = Command::new(python).arg("../vendor.py").arg(&folder).status();
    assert!(
        status.is_ok_and(|status| status.success()),
        "cannot generate the C: a checkout needs Python 3.10 or later, as python3 or $PYTHON"
    );
    folder
}

fn main() {
    let sources = if Path::new("c").is_dir() {
        println!("cargo::rerun-if-changed=c");
        PathBuf::from("c")
    } else {
        generated()
    };
    let mut files: Vec<PathBuf> = fs::read_dir(sources.join("kem"))
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .expect("cannot list the C sources");
    files.retain(|path| path.extension().is_some_and(|end| end == "c" || end == "S"));
    files.sort();
    cc::Build::new()
        .files(files)
        .opt_level(2) // in a debug build too, which would otherwise need far more time and stack
        .debug(false)
        .flag_if_supported("-fno-lto") // rustc cannot link the C compiler's intermediate code
        .compile("gf2forge-hqc");
}
