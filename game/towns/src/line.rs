//! Asking a service, patiently.

use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use giveway_assets::{Problem, Result, refuse};
use ureq::http::{Response, StatusCode, Uri};
use ureq::tls::TlsConfig;
use ureq::{Agent, Body};

use crate::Services;

const USER_AGENT: &str = concat!(
    "GiveWay/",
    env!("CARGO_PKG_VERSION"),
    " (an open-source driving game)"
);
const CONNECTING: Duration = Duration::from_secs(15);
/// A service that asks for a longer wait than this is not waited for.
const LONGEST_WAIT: Duration = Duration::from_secs(90);
const MEGABYTE: usize = 1 << 20;

/// The way to the map services. A clone can cancel what another is doing.
#[derive(Clone)]
pub struct Line {
    pub(crate) services: Services,
    /// Before each try but the first, unless the service says how long.
    pub(crate) waits: [Duration; 2],
    is_cancelled: Arc<AtomicBool>,
}

pub(crate) struct Request<'a> {
    /// What messages call the service.
    pub service: &'a str,
    pub url: &'a str,
    pub fields: &'a [(&'a str, &'a str)],
    pub is_posted: bool,
    /// For its answer to begin. It then has three times as long to end.
    pub patience: Duration,
    pub most_megabytes: usize,
}

/// Why a try came to nothing. The words follow the service's name.
pub(crate) enum Setback {
    /// With any wait that the service has asked for.
    Passing(String, Option<Duration>),
    Lasting(String),
}

impl Line {
    /// It sends nothing yet.
    pub fn new(services: Services) -> Self {
        Self {
            services,
            waits: [3, 12].map(Duration::from_secs),
            is_cancelled: Arc::default(),
        }
    }

    /// Stops whatever is being asked, and keeps nothing of it.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.is_cancelled.load(Ordering::Relaxed) {
            refuse!("The download was cancelled.");
        }
        Ok(())
    }

    pub(crate) fn wait(&self, time: Duration) -> Result<()> {
        let began = Instant::now();
        while self.check().is_ok() && began.elapsed() < time {
            std::thread::sleep(Duration::from_millis(20));
        }
        self.check()
    }

    /// What `take` makes of the answer. `progress` hears how many bytes have come.
    pub(crate) fn ask<T>(
        &self,
        request: &Request,
        progress: &dyn Fn(usize),
        take: impl Fn(Vec<u8>) -> Result<T, Setback>,
    ) -> Result<T> {
        let uri = request.url.parse::<Uri>().ok();
        let Some(host) = (uri
            .as_ref()
            .filter(|uri| matches!(uri.scheme_str(), Some("http" | "https"))))
        .and_then(Uri::host) else {
            refuse!(
                "The address of the {} must start with https:// or http://, and `{}` does not.",
                request.service,
                request.url
            );
        };
        #[expect(
            deprecated,
            reason = "it lacks only post-quantum keys, which a public map does not need"
        )]
        let tls = TlsConfig::builder()
            .unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
        let mut config = (Agent::config_builder()
            .user_agent(USER_AGENT)
            .http_status_as_error(false))
        .tls_config(tls.build())
        .timeout_connect(Some(CONNECTING))
        .timeout_recv_response(Some(request.patience))
        .timeout_recv_body(Some(3 * request.patience));
        if ["localhost", "127.0.0.1", "[::1]"].contains(&host) {
            config = config.proxy(None);
        }
        let (agent, mut waits) = (Agent::from(config.build()), self.waits.into_iter());
        loop {
            self.check()?;
            let why = match self.try_once(&agent, request, progress).and_then(&take) {
                Ok(taken) => return Ok(taken),
                Err(Setback::Lasting(why)) => why,
                Err(Setback::Passing(why, asked)) => {
                    match waits.next().map(|wait| asked.unwrap_or_default().max(wait)) {
                        Some(wait) if wait <= LONGEST_WAIT => {
                            self.wait(wait)?;
                            continue;
                        }
                        _ => format!("{why}. Try again later, or set another address for it"),
                    }
                }
            };
            self.check()?;
            return Err(Problem::new(format!("The {} at {host} {why}.", request.service)).into());
        }
    }

    fn try_once(
        &self,
        agent: &Agent,
        request: &Request,
        progress: &dyn Fn(usize),
    ) -> Result<Vec<u8>, Setback> {
        let fields = request.fields.iter().copied();
        let sent = match request.is_posted {
            true => agent.post(request.url).send_form(fields),
            false => agent.get(request.url).query_pairs(fields).call(),
        };
        let response = sent.map_err(|cause| setback(cause, "cannot be reached"))?;
        check_status(&response)?;
        let (mut reader, mut bytes) = (response.into_body().into_reader(), Vec::new());
        while self.check().is_ok() {
            let piece = reader
                .by_ref()
                .take(MEGABYTE as u64 / 16)
                .read_to_end(&mut bytes);
            if piece.map_err(|cause| setback(cause.into(), "broke off its answer"))? == 0 {
                return Ok(bytes);
            } else if bytes.len() > request.most_megabytes * MEGABYTE {
                return Err(Setback::Lasting(format!(
                    "sent more than the limit of {} MB",
                    request.most_megabytes
                )));
            }
            progress(bytes.len());
        }
        Err(Setback::Lasting("was cancelled".to_owned()))
    }
}

fn setback(cause: ureq::Error, what: &str) -> Setback {
    match cause {
        // It may still be at work on the last request, and another would only add to that.
        ureq::Error::Timeout(_) => {
            Setback::Lasting("took too long to answer. Try again later".to_owned())
        }
        cause => Setback::Passing(format!("{what} ({cause})"), None),
    }
}

fn check_status(response: &Response<Body>) -> Result<(), Setback> {
    let (status, asked) = (response.status(), response.headers().get("retry-after"));
    let asked = asked.and_then(|seconds| seconds.to_str().ok()?.trim().parse().ok());
    match status {
        StatusCode::OK => Ok(()),
        _ if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() => {
            Err(Setback::Passing(
                format!("is busy ({status})"),
                asked.map(Duration::from_secs),
            ))
        }
        _ => Err(Setback::Lasting(format!(
            "answered {status}. Check its address"
        ))),
    }
}
