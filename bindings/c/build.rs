//! Names the shared library, so that a program does not remember the path at which it was linked.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let argument = match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux") => "-soname,libsonmat_c.so",
        // Phones with pages of 16 KB refuse a library that is aligned to less, and so does Google Play.
        Ok("android") => "-soname,libsonmat_c.so,-z,max-page-size=16384",
        Ok("macos") => "-install_name,@rpath/libsonmat_c.dylib",
        _ => return,
    };
    println!("cargo::rustc-cdylib-link-arg=-Wl,{argument}");
}
