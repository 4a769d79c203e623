//! Decides how the shipped content reaches the program.
//!
//! Normally it is embedded, so every edit to it rebuilds the workspace. With
//! `GIVEWAY_LIVE_CONTENT=1` the program reads the checkout at start-up instead.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(live_content)");
    println!("cargo::rerun-if-env-changed=GIVEWAY_LIVE_CONTENT");
    if std::env::var_os("GIVEWAY_LIVE_CONTENT").is_some_and(|value| value == "1") {
        println!("cargo::rustc-cfg=live_content");
    } else {
        println!("cargo::rerun-if-changed=content");
    }
}
