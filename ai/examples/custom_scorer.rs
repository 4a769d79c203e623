//! Traffic and the law in a Bevy app of your own, with a scorer that stops drivers overtaking in the rain.

use std::sync::Arc;

use giveway_ai::{
    Choice, Manoeuvre, Scorers, Traffic, TrafficOptions, TrafficPlugin, TrafficSetup,
};
use giveway_assets::{Content, Result};
use giveway_roads::Town;
use giveway_rules::{Law, RulePack, RulesPlugin};
use giveway_sim::{Sky, TRAFFIC_HZ, TickRate, WorldSetup, headless_app, run_ticks, start_world};

fn no_overtaking_in_the_rain(choice: &Choice) -> f32 {
    match (choice.manoeuvre, choice.weather.sky) {
        (Manoeuvre::Overtake, Sky::Rain) => 0.0,
        _ => choice.score,
    }
}

fn main() -> Result<()> {
    let content = Content::shipped();
    let pack = Arc::new(RulePack::load(&content, "gb")?);
    let town = Arc::new(Town::load(&content, "millbrook", &pack.code, &|_| {})?);

    let mut app = headless_app(TickRate::TrafficOnly);
    app.add_plugins((TrafficPlugin, RulesPlugin));
    app.world_mut()
        .resource_mut::<Scorers>()
        .add(no_overtaking_in_the_rain);

    for sky in [Sky::Clear, Sky::Rain] {
        let mut setup = WorldSetup::new(town.clone());
        setup.sky = sky;
        start_world(app.world_mut(), setup);
        TrafficSetup::new(&content, town.clone(), TrafficOptions::new(200))?.start(app.world_mut());
        let mut law = Law::new(pack.clone());
        law.watch_everyone();
        app.insert_resource(law);

        let mut overtaking_s = 0;
        for _ in 0..120 {
            run_ticks(&mut app, TRAFFIC_HZ.into());
            let traffic = app.world().resource::<Traffic>();
            let minds = traffic.drivers().filter_map(|driver| traffic.view(driver));
            overtaking_s += minds
                .filter(|mind| mind.manoeuvre == Manoeuvre::Overtake)
                .count();
        }
        let offences = app.world().resource::<Law>().offences().len();
        println!(
            "{sky:?}: {overtaking_s} s spent pulling out to overtake, and {offences} offences"
        );
    }
    Ok(())
}
