//! Gives the Windows program its icon, name and version.

/// The SVG beside it, drawn at 16 to 256 pixels.
const ICON: &str = "../client/icon.ico";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Give Way")
        .set("FileDescription", "Give Way")
        .compile()
}
