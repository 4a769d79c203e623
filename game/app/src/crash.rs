//! Leaves a log behind if the game ever panics.

use std::backtrace::Backtrace;
use std::io::Write;
use std::panic::PanicHookInfo;
use std::path::PathBuf;
use std::sync::Once;
use std::time::SystemTime;

use giveway_assets::write_atomically;

/// From now on, the first panic is written to a file in `folder`. Those that follow are only its echoes in other threads.
pub(crate) fn log_panics_to(folder: PathBuf) {
    let (usual_hook, first) = (std::panic::take_hook(), Once::new());
    std::panic::set_hook(Box::new(move |panic| {
        usual_hook(panic);
        first.call_once(|| {
            let now_s = SystemTime::UNIX_EPOCH
                .elapsed()
                .unwrap_or_default()
                .as_secs();
            let path = folder.join(format!("giveway-crash-{now_s}.log"));
            let kept = match write_atomically(&path, describe(panic)) {
                Ok(()) => format!("Please report it with {}", path.display()),
                Err(problems) => format!("No log could be kept: {problems}"),
            };
            let _ = writeln!(
                std::io::stderr(),
                "Give Way has crashed. A career goes on from its last autosave. {kept}"
            );
        });
    }));
}

fn describe(panic: &PanicHookInfo) -> String {
    use std::env::consts::{ARCH, OS};
    let (version, backtrace) = (env!("CARGO_PKG_VERSION"), Backtrace::force_capture());
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    format!(
        "Give Way {version} on {OS}, {ARCH}\nArguments: {arguments:?}\n\n{panic}\n\n{backtrace}"
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_panic_leaves_a_log_with_its_cause_and_place() {
        let home = giveway_assets::Home::throwaway().unwrap();
        super::log_panics_to(home.path().join("crashes"));
        for cause in ["the wheels came off", "an echo"] {
            assert!(
                std::thread::spawn(move || panic!("{cause}"))
                    .join()
                    .is_err()
            );
        }
        let logs = std::fs::read_dir(home.path().join("crashes")).unwrap();
        let logs: Vec<String> = logs
            .map(|log| std::fs::read_to_string(log.unwrap().path()).unwrap())
            .collect();
        assert!(
            matches!(&logs[..], [log] if log.contains("the wheels came off") && log.contains("crash.rs")),
            "{logs:?}"
        );
    }
}
