//! Leaves a log behind if the game ever panics.

use std::backtrace::Backtrace;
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
            crate::terminal::tell_of_failure(format_args!(
                "Give Way has crashed. A career goes on from its last autosave. {kept}"
            ));
        });
    }));
}

fn describe(panic: &PanicHookInfo) -> String {
    use std::env::consts::{ARCH, OS};
    let (version, backtrace) = (env!("CARGO_PKG_VERSION"), Backtrace::force_capture());
    let arguments = std::env::args_os().skip(1);
    let arguments: Vec<String> = arguments
        .map(|argument| argument.to_string_lossy().into_owned())
        .collect();
    let log = format!("Give Way {version} on {OS}, {ARCH}\n\n{panic}\n\n{backtrace}");
    fit_to_share(&log, &arguments, std::env::home_dir())
}

/// A log is sent to strangers, and a path holds the user's name.
fn fit_to_share(log: &str, arguments: &[String], user_folder: Option<PathBuf>) -> String {
    let (mut log, mut names) = (log.to_owned(), Vec::new());
    for argument in arguments {
        let (flag, value) = argument.split_at(argument.find('=').map_or(0, |at| at + 1));
        let mut parts = value.rsplit(['/', '\\']).filter(|part| !part.is_empty());
        let name = parts.next().unwrap_or(value);
        let is_users = user_folder.as_deref() == Some(value.as_ref());
        let name = if is_users { "~" } else { name };
        if name != value && !is_users {
            log = log.replace(value, name);
        }
        names.push(format!("{flag}{name}"));
    }
    if let Some(folder) = user_folder.filter(|folder| folder.parent().is_some()) {
        log = log.replace(&*folder.to_string_lossy(), "~");
    }
    format!("Arguments: {names:?}\n{log}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_log_holds_no_path_of_the_users() {
        let arguments = [
            "--town=/media/ada/town.osm",
            "--mod",
            "/home/ada/mod/",
            "--home",
            "/home/ada",
        ];
        let log = super::fit_to_share(
            "cannot read /media/ada/town.osm at /home/ada/.cargo/lib.rs",
            &arguments.map(String::from),
            Some("/home/ada".into()),
        );
        assert_eq!(
            log,
            "Arguments: [\"--town=town.osm\", \"--mod\", \"mod\", \"--home\", \"~\"]\ncannot read town.osm at ~/.cargo/lib.rs"
        );
    }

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
