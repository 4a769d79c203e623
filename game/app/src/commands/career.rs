//! `giveway career`: an autopilot plays a career.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use bevy::prelude::*;
use giveway_ai::Autopilot;
use giveway_assets::{Home, Problem, Problems, Result, refuse};
use giveway_career::{
    Autoplay, Career, CareerNews, First, IfMissing, Office, SaveSlot, SavedCareer, Tally,
    headless_game, prepare_career, profiles, save_now, with_office,
};
use giveway_drive::{DEFAULT_TOWN, DriveOptions, Purpose, drive_report};
use giveway_sim::{PHYSICS_HZ, run_ticks};
use serde::Serialize;

use crate::args::{DRIVERS, GroundArgs, one_of, parse_up_to};
use crate::context::Context;
use crate::explain::{ExplainArgs, Explainer};
use crate::terminal;

const LONGEST_H: f64 = 168.0;
const NAME: &str = "Autopilot";
const ADVICE: &str = "The career has not been changed. Load its mod with --mod, say where its map is with --from CAREER --town FILE, or go on in a copy with --stand-ins.";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A shipped town's id, a RON town or an OpenStreetMap file [default: millbrook, or the saved career's]
    #[arg(long)]
    town: Option<String>,
    #[command(flatten)]
    ground: GroundArgs,
    /// The rule pack [default: the saved career's, that of the country where a real map lies, or else gb]
    #[arg(long)]
    pack: Option<String>,
    /// Start from a copy of this career, named as its folder in --home is; --town then says where its map is now
    #[arg(long, value_name = "CAREER", conflicts_with = "pack")]
    from: Option<String>,
    /// Go on in a copy, in which the default law, town and car stand in for any that are missing
    #[arg(long)]
    stand_ins: bool,
    /// Who plays
    #[arg(long, value_parser = one_of(DRIVERS))]
    driver: Autopilot,
    /// For how many hours of play
    #[arg(long, value_name = "H", value_parser = |text: &str| parse_up_to(text, LONGEST_H, "number of hours"))]
    hours: f64,
    /// Tell of each job, milestone and bill on standard error as it happens
    #[arg(long)]
    diary: bool,
    #[command(flatten)]
    explain: ExplainArgs,
}

/// Sums are in the pack's currency, and cover the whole career.
#[derive(Serialize)]
struct Report {
    licensed: bool,
    jobs_done: u32,
    earned: f64,
    fines_paid: f64,
    balance: f64,
    points: u16,
    ledger_balanced: bool,
    /// The balance and the vehicles, less the loan and unpaid fines.
    worth: f64,
    fines_owed: f64,
    tickets: usize,
    reputation: u32,
    kinds_done: u32,
    vehicles_owned: usize,
    played_s: f64,
    distance_m: f64,
    jobs: BTreeMap<String, Jobs>,
    history: Vec<Moment>,
    chapter: Option<String>,
    /// Play before the vehicle first moved.
    first_drive_s: Option<f64>,
    firsts: Vec<First>,
    calls: Vec<Stop>,
    worked: Vec<Worked>,
    staff: usize,
    /// On the calendar, since the career began.
    days: u32,
    /// These three are of this run alone.
    recoveries: u32,
    real_time_factor: f64,
    state_hash: String,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Jobs {
    done: u32,
    late: u32,
    failed: u32,
    earned: f64,
}

#[derive(Serialize)]
struct Stop {
    x_m: f32,
    y_m: f32,
}

#[derive(Serialize)]
struct Worked {
    t_s: f64,
    work: String,
    vehicle: String,
    took_s: f32,
    pay: f64,
}

#[derive(Serialize)]
struct Moment {
    t_s: f64,
    balance: f64,
    worth: f64,
}

pub(crate) fn run(args: Args, context: &Context) -> Result<ExitCode> {
    let (saved, slot, damage) = open(&args, context)?;
    let seat = DriveOptions {
        driver: Some(args.driver),
        ..default()
    };
    let (mut app, is_under_way) = (headless_game(), saved.career.statistics.played_s > 0.0);
    let if_missing = if args.stand_ins && is_under_way {
        IfMissing::StandIn
    } else {
        IfMissing::Refuse
    };
    let with_advice = |mut problems: Problems| {
        problems.extend(is_under_way.then(|| Problem::new(ADVICE)));
        problems
    };
    prepare_career(&context.content, saved, slot, if_missing, &seat, &|_| {})
        .map_err(with_advice)?
        .start(app.world_mut());
    let mut warnings = Vec::new();
    let mut warn = |warning: String| {
        terminal::tell(format_args!("warning: {warning}"));
        warnings.push(warning);
    };
    damage
        .into_iter()
        .for_each(|damage| warn(format!("{damage} The career goes on from its backup.")));

    let (seconds, began) = ((args.hours * 3600.0).round() as u64, Instant::now());
    let progress = context.progress_bar("Playing", seconds);
    let mut news = bevy::ecs::event::EventCursor::default();
    let mut explainer = Explainer::new(args.explain);
    for _ in 0..seconds {
        for _ in 0..PHYSICS_HZ {
            run_ticks(&mut app, 1);
            if let Some(explainer) = &mut explainer {
                explainer.look(app.world());
            }
            let heard: Vec<CareerNews> = news.read(app.world().resource()).cloned().collect();
            for item in heard {
                match item {
                    CareerNews::Unsaved(cause) => {
                        warn(format!("the career was not saved, and goes on: {cause}"))
                    }
                    CareerNews::CalledOff(cause) => {
                        warn(format!("a test could not be sat: {cause}"))
                    }
                    item if args.diary => {
                        with_office(app.world_mut(), |office| tell(office, &item));
                    }
                    _ => {}
                }
            }
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    if let Err(problems) = save_now(app.world_mut()) {
        warn(format!("the career was not saved: {problems}"));
    }

    let recoveries = app.world().resource::<Autoplay>().recoveries;
    let state_hash = drive_report(app.world()).state_hash;
    let real_time_factor = seconds as f64 / began.elapsed().as_secs_f64().max(1e-9);
    let printed = with_office(app.world_mut(), |office| {
        let report = Report {
            recoveries,
            real_time_factor,
            state_hash,
            warnings,
            ..sum_up(office)
        };
        context.report(&report, || describe(&report, office))
    });
    printed.transpose()?;
    Ok(ExitCode::SUCCESS)
}

/// A copy if one is asked for, or else the autopilot's own career in `--home`, or else a new one.
fn open(args: &Args, context: &Context) -> Result<(SavedCareer, Option<SaveSlot>, Option<String>)> {
    let named = args.town.as_deref().unwrap_or(DEFAULT_TOWN);
    let town = context.town_file(named, args.ground.elevation.as_deref())?;
    let mut opened = match (&context.home, &args.from) {
        (None, None) => None,
        (None, Some(_)) => {
            refuse!("--from needs --home, the folder that holds the career");
        }
        (Some(home), Some(id)) => Some(SaveSlot::open_copy(home, id, NAME)?),
        (Some(home), None) => match own_career(args, &town, home)? {
            Some(id) if args.stand_ins => Some(SaveSlot::open_copy(home, &id, NAME)?),
            Some(id) => Some(SaveSlot::open(home, &id)?),
            None => None,
        },
    };
    if let Some(copy) = opened.as_mut().filter(|_| args.from.is_some()) {
        copy.saved.career.belongs_to_autopilot = true;
        if args.town.is_some() {
            copy.find_town_at(town.as_ref());
        }
    }
    if let Some(opened) = opened {
        return Ok((opened.saved, Some(opened.slot), opened.damage));
    }
    let pack = context.pack_for(&town, args.pack.as_deref())?;
    let new = SavedCareer::new(&context.content, NAME, &town, &pack, context.seed)?;
    let slot = (context.home.as_ref()).map(|home| SaveSlot::create(home, NAME));
    Ok((new, slot, None))
}

/// The id of the one last played, of those in the town and under the pack that are named.
fn own_career(args: &Args, town: &str, home: &Home) -> Result<Option<String>> {
    let is_meant = |career: &Career| {
        let (named, own) = (Path::new(town), Path::new(&career.town));
        // A map with heights is put together in another folder each time.
        let is_its_town = career.town == town
            || std::path::absolute(named).is_ok_and(|path| path == own)
            || args.ground.elevation.is_some() && named.file_name() == own.file_name();
        career.belongs_to_autopilot
            && (args.town.is_none() || is_its_town)
            && (args.pack.as_ref()).is_none_or(|pack| career.pack.eq_ignore_ascii_case(pack))
    };
    for (id, saved) in profiles(home) {
        match saved {
            Ok(saved) if is_meant(&saved.career) => return Ok(Some(id)),
            // It may be the one that is meant, so it is not passed over in silence.
            Err(mut problems) if id.contains(&NAME.to_lowercase()) => {
                problems.push(Problem::new(
                    "name another folder with --home to start afresh",
                ));
                return Err(problems);
            }
            _ => {}
        }
    }
    Ok(None)
}

fn sum_up(office: &Office) -> Report {
    let (career, dossier) = (office.career(), office.dossier());
    let (statistics, ledger) = (&career.statistics, &dossier.ledger);
    let entries = ledger.entries().iter().map(|entry| entry.amount).sum();
    let of_work = |(work, tally): (&String, &Tally)| {
        let jobs = Jobs {
            done: tally.done,
            late: tally.late,
            failed: tally.failed,
            earned: tally.earned.major(),
        };
        (work.clone(), jobs)
    };
    Report {
        licensed: office.is_licensed(),
        jobs_done: statistics.jobs_done(),
        earned: statistics.earned().major(),
        fines_paid: (-ledger.total(Purpose::Fine)).major(),
        balance: office.balance().major(),
        points: dossier.record.points(office.day()),
        // The pay and the debt are kept apart from the ledger, so it has to agree with them too.
        ledger_balanced: office.balance() == entries
            && ledger.total(Purpose::Wages) == statistics.earned()
            && ledger.total(Purpose::Loan) == career.debt,
        worth: office.worth().major(),
        fines_owed: office.fines_owed().major(),
        tickets: dossier.tickets().count(),
        reputation: career.reputation,
        kinds_done: statistics.kinds_done(),
        vehicles_owned: career.garage.owned(),
        played_s: statistics.played_s.round(),
        distance_m: statistics.distance_m.round(),
        jobs: statistics.jobs.iter().map(of_work).collect(),
        history: statistics
            .samples
            .iter()
            .map(|sample| Moment {
                t_s: sample.played_s.round(),
                balance: sample.balance.major(),
                worth: sample.worth.major(),
            })
            .collect(),
        chapter: career.chapter.clone(),
        first_drive_s: (statistics.first_drive_s).map(|t_s| (t_s * 10.0).round() / 10.0),
        firsts: statistics.firsts.clone(),
        calls: (statistics.calls.iter())
            .map(|call| Stop {
                x_m: call.x,
                y_m: call.y,
            })
            .collect(),
        worked: (statistics.worked.iter())
            .map(|job| Worked {
                t_s: job.t_s,
                work: job.work.clone(),
                vehicle: job.vehicle.clone(),
                took_s: job.took_s,
                pay: job.pay.major(),
            })
            .collect(),
        staff: career.firm.staff.len(),
        days: office.day() as u32,
        recoveries: 0,
        real_time_factor: 0.0,
        state_hash: String::new(),
        warnings: Vec::new(),
    }
}

fn tell(office: &Office, news: &CareerNews) {
    let (career, place) = (office.career(), office.position());
    let what = match (news, &career.slip) {
        (CareerNews::JobEnded, Some(slip)) => {
            let outcome = slip.failure.map_or_else(
                || format!("{} stars, {}", slip.stars, office.written(slip.total())),
                |failure| format!("{failure:?}"),
            );
            let mishaps = slip
                .debrief
                .mishaps
                .iter()
                .map(|mishap| match &mishap.offence {
                    Some(offence) => format!(", {}", offence.rule),
                    None => format!(", {:?}", mishap.upset),
                });
            format!("{}: {outcome}{}", slip.work, String::from_iter(mishaps))
        }
        (CareerNews::Chapter, _) => {
            format!("Chapter {}", career.chapter.as_deref().unwrap_or_default())
        }
        (CareerNews::Called, _) => format!(
            "Called, {:.0} s allowed to the next",
            career.job.as_ref().map_or(0.0, |job| job.time_left_s())
        ),
        _ => format!("{news:?}"),
    };
    terminal::tell(format_args!(
        "{:7.0} s  {:>9}  at {:.0},{:.0}  {what}",
        career.statistics.played_s,
        office.written(office.balance()),
        place.x,
        place.y
    ));
}

fn describe(report: &Report, office: &Office) -> String {
    let written = |amount: f64| office.written(giveway_drive::Money::from_major(amount));
    let mut text = format!(
        "After {:.1} hours and {:.1} km: {}, with {} points and a reputation of {}.\n",
        report.played_s / 3600.0,
        report.distance_m / 1000.0,
        if report.licensed {
            "licensed"
        } else {
            "not licensed"
        },
        report.points,
        report.reputation
    );
    for (work, jobs) in &report.jobs {
        let _ = writeln!(
            text,
            "  {work:<12} {:3} done, {} late, {} failed, {}",
            jobs.done,
            jobs.late,
            jobs.failed,
            written(jobs.earned)
        );
    }
    text + &format!(
        "Earned {} in {} jobs, and paid {} in fines.\nBalance {}, vehicles owned: {}, worth {} in all.\nSimulated at {:.0}× real time.",
        written(report.earned),
        report.jobs_done,
        written(report.fines_paid),
        written(report.balance),
        report.vehicles_owned,
        written(report.worth),
        report.real_time_factor
    )
}
