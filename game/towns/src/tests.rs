//! Every service here is a stand-in on the loopback address.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use giveway_assets::{Content, Home, Result};
use giveway_roads::{Corrections, LatLon, Limit, RoadCode, StreetCorrection, Town};

use super::*;

const PLACES: &str =
    r#"[{"lat": "50.0", "lon": "10.0", "name": "Ober/Tal", "display_name": "Ober/Tal, Bayern"}]"#;

fn map(latitude_deg: f64) -> String {
    format!(
        "<?xml version='1.0'?><osm><node id='1' lat='{latitude_deg}' lon='9.995'/><node id='2' lat='{latitude_deg}' lon='10.005'/>\
         <way id='1'><nd ref='1'/><nd ref='2'/><tag k='highway' v='tertiary'/></way></osm>"
    )
}

/// Ground at 300.5 m.
fn tile() -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 64, 64);
    encoder.set_color(png::ColorType::Rgb);
    (encoder.write_header().unwrap())
        .write_image_data(&[129, 44, 128].repeat(64 * 64))
        .unwrap();
    file
}

fn reply(status: &str, body: impl AsRef<[u8]>) -> Vec<u8> {
    let head = format!(
        "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n",
        body.as_ref().len()
    );
    [head.as_bytes(), body.as_ref()].concat()
}

struct StandIn {
    line: Line,
    requests: Arc<Mutex<Vec<String>>>,
}

impl StandIn {
    /// Requests for this path get these replies in turn, and all others the right one.
    fn with(path: &'static str, mut replies: Vec<Vec<u8>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let requests = Arc::<Mutex<Vec<String>>>::default();
        let heard = requests.clone();
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let (mut reader, mut request) = (BufReader::new(&stream), String::new());
                while !request.ends_with("\r\n\r\n") && reader.read_line(&mut request).unwrap() > 0
                {
                }
                let length = request
                    .lines()
                    .find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
                reader
                    .take(length.unwrap_or(0))
                    .read_to_string(&mut request)
                    .unwrap();
                let asked = request.split(' ').nth(1).unwrap().to_owned();
                heard.lock().unwrap().push(request);
                let answer = match asked.as_str() {
                    _ if asked.starts_with(path) && !replies.is_empty() => replies.remove(0),
                    "/streets" => reply("200 OK", map(50.0)),
                    _ if asked.starts_with("/search?") => reply("200 OK", PLACES),
                    _ => reply("200 OK", tile()),
                };
                stream.write_all(&answer).unwrap();
            }
        });
        let mut line = Line::new(Services {
            overpass: format!("{address}/streets"),
            terrain: format!("{address}/tiles/"),
            geocoder: address,
        });
        line.waits = [Duration::ZERO; 2];
        Self { line, requests }
    }

    fn asked(&self, path: &str) -> usize {
        self.requests
            .lock()
            .unwrap()
            .iter()
            .filter(|request| request.contains(path))
            .count()
    }

    fn fetch(&self, home: &Home, progress: &dyn Fn(Stage)) -> Result<Fetched> {
        let place = self.line.search(" ober   tal ", home)?.remove(0);
        self.line
            .download(&order(place), &Content::shipped(), home, progress)
    }
}

fn order(place: Match) -> Order {
    Order {
        place,
        radius_km: 1.0,
        pack: "de".into(),
        is_pack_chosen: false,
    }
}

fn open(fetched: &Fetched) -> Town {
    let content = Content::shipped();
    let code = RoadCode::load(&content, "de").unwrap();
    Town::load(&content, fetched.file.to_str().unwrap(), &code, &|_| ()).unwrap()
}

#[test]
fn a_town_is_fetched_on_its_hills_and_again_with_its_corrections() {
    let (home, services) = (Home::throwaway().unwrap(), StandIn::with("/", Vec::new()));
    let fetched = services.fetch(&home, &|_| ()).unwrap();
    let town = open(&fetched);
    assert_eq!(
        (Library::of(&home).ids(), town.name.as_str()),
        (vec!["ober-tal".to_owned()], "Ober/Tal")
    );
    assert!((town.network.lanes[0].path.start().position.z - 300.5).abs() < 0.01);
    assert!(
        fetched.attribution.contains("OpenStreetMap")
            && fetched.attribution.contains("Terrain Tiles")
    );
    assert_eq!(services.asked("/tiles/12/2161/1389.png"), 1);
    assert_eq!(
        services.asked("user-agent: GiveWay/"),
        services.asked("HTTP/1.1")
    );

    let mut corrections = Corrections::beside(&fetched.file).unwrap();
    corrections
        .streets
        .extend([50.0, 50.003].map(|latitude_deg| StreetCorrection {
            at: LatLon(latitude_deg, 10.0),
            heading_deg: 90.0,
            limit: Some(Limit::Kph(30.0)),
            ..StreetCorrection::default()
        }));
    corrections.save_beside(&fetched.file).unwrap();
    let again = services.fetch(&home, &|_| ()).unwrap();
    assert_eq!((&again.file, again.misfits.len()), (&fetched.file, 1));
    assert!((open(&again).network.lanes[0].limit_mps * 3.6 - 30.0).abs() < 0.1);
    assert_eq!(
        [
            services.asked("/search?q=ober"),
            services.asked("POST /streets")
        ],
        [1, 2]
    );
}

#[test]
fn another_town_of_the_same_name_does_not_replace_the_first() {
    let home = Home::throwaway().unwrap();
    let services = StandIn::with(
        "/streets",
        [50.0, 52.0].map(|north| reply("200 OK", map(north))).into(),
    );
    let ids = [50.0, 52.0].map(|latitude_deg| {
        let place = Match {
            name: "Neustadt".into(),
            ..Match::in_degrees(&format!("{latitude_deg}, 10")).unwrap()
        };
        (services
            .line
            .download(&order(place), &Content::shipped(), &home, &|_| ()))
        .unwrap()
        .id
    });
    assert_eq!(ids, ["neustadt", "neustadt-2"]);
}

#[test]
fn busy_and_broken_off_answers_are_asked_for_again() {
    let cut = |whole: Vec<u8>| whole[..whole.len() - 20].to_vec();
    for (path, whole) in [
        ("/streets", map(50.0).into_bytes()),
        ("/search", PLACES.into()),
        ("/tiles", tile()),
    ] {
        for setback in [
            reply("429 Too Many Requests", ""),
            cut(reply("200 OK", &whole)),
            reply("200 OK", cut(whole.clone())),
        ] {
            let (home, services) = (
                Home::throwaway().unwrap(),
                StandIn::with(path, vec![setback, reply("504 Busy", "")]),
            );
            assert_eq!(
                services.fetch(&home, &|_| ()).unwrap().id,
                "ober-tal",
                "{path}"
            );
        }
    }
}

#[test]
fn a_wrong_answer_or_a_cancel_says_why_and_leaves_no_town() {
    let gave_up = map(50.0).replace(
        "</osm>",
        "<remark> runtime error: Query timed out </remark></osm>",
    );
    for (path, replies, cause) in [
        (
            "/streets",
            vec![reply("504 Gateway Timeout", ""); 3],
            "street service at 127.0.0.1 is busy",
        ),
        ("/streets", vec![reply("200 OK", gave_up)], "timed out"),
        (
            "/streets",
            vec![reply("200 OK", "<osm></osm>")],
            "The map of Ober/Tal has no roads",
        ),
        (
            "/streets",
            vec![reply("200 OK", "<html>Sign in</html>")],
            "did not answer with a map",
        ),
        ("/search", vec![reply("200 OK", "{}")], "list of places"),
        (
            "/tiles",
            vec![reply("404 Not Found", "")],
            "terrain service at 127.0.0.1 answered 404",
        ),
        (
            "/tiles",
            vec![reply("200 OK", "<html>Sign in</html>")],
            "tile of heights",
        ),
        ("/", Vec::new(), "cancelled"),
    ] {
        let (home, services) = (Home::throwaway().unwrap(), StandIn::with(path, replies));
        let cancel = |stage| {
            if cause == "cancelled" && matches!(stage, Stage::Building(_)) {
                services.line.cancel();
            }
        };
        let message = services.fetch(&home, &cancel).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
        assert!(!home.path().join("towns").exists());
    }
}
