//! What the benchmarks read of this process's memory, where the system tells.

/// A figure of Linux's in megabytes: `VmRSS` for now, or `VmHWM` for the most so far.
pub fn memory_mb(figure: &str) -> Option<f32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find(|line| line.starts_with(figure))?;
    Some(line.split_whitespace().nth(1)?.parse::<f32>().ok()? / 1000.0)
}
