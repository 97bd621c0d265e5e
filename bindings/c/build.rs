//! Names the shared library, so that a program does not remember the path at which it was linked.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let argument = match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux" | "android") => "-soname,libsonmat_c.so",
        Ok("macos") => "-install_name,@rpath/libsonmat_c.dylib",
        _ => return,
    };
    println!("cargo::rustc-cdylib-link-arg=-Wl,{argument}");
}
