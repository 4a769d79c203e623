//! `--driver external`: lines of JSON to and from the program at the wheel.

use std::io::{BufRead, Read};

use bevy::ecs::event::EventCursor;
use bevy::prelude::World;
use giveway_assets::{Problem, Result, Text, refuse};
use giveway_drive::{OutsideDriver, Speech};
use giveway_school::Tour;
use giveway_sim::{ActiveTown, Clock};
use serde::Serialize;

use crate::context::Context;
use crate::terminal::print;

const LONGEST_LINE: u64 = 4096;

pub(crate) struct Conversation {
    driver: OutsideDriver,
    text: Text,
    speech: EventCursor<Speech>,
    /// Since the last line that was written.
    said: Vec<String>,
    lines_read: u64,
}

impl Conversation {
    pub(crate) fn new(world: &World, context: &Context) -> Result<Self> {
        Ok(Self {
            driver: OutsideDriver::new(world),
            text: Text::new(&context.content, "en")?,
            speech: EventCursor::default(),
            said: Vec::new(),
            lines_read: 0,
        })
    }

    /// Keeps what has been said in the last tick for the next line.
    pub(crate) fn overhear(&mut self, world: &World) {
        for Speech { line, .. } in self.speech.read(world.resource()) {
            let unit = world.resource::<ActiveTown>().network.code.speed_unit;
            self.said.push(line.in_words(&self.text, unit));
        }
    }

    /// To be called after each tick. False once the program has no more to say.
    pub(crate) fn go_on(&mut self, world: &mut World) -> Result<bool> {
        if world.resource::<Clock>().is_traffic_step() {
            let tour = world.get_resource::<Tour>();
            let directed = tour.map_or(Vec::new(), |tour| tour.route().to_vec());
            let Some(mut sight) = self.driver.look(world, &directed) else {
                return Ok(false);
            };
            sight.said = (!self.said.is_empty()).then(|| std::mem::take(&mut self.said).join(" "));
            print(serde_json::to_string(&sight).expect("it has only text for keys"))?;
            if !self.listen()? {
                return Ok(false);
            }
        }
        self.driver.work_controls(world);
        Ok(true)
    }

    fn listen(&mut self) -> Result<bool> {
        let (mut input, mut line) = (std::io::stdin().lock().take(LONGEST_LINE), Vec::new());
        (input.read_until(b'\n', &mut line))
            .map_err(|cause| Problem::new(format!("cannot read standard input: {cause}")))?;
        self.lines_read += 1;
        let heard = match input.limit() {
            0 => Err(format!("it is longer than {LONGEST_LINE} bytes")),
            _ => self.driver.hear(&line),
        };
        if let Err(cause) = heard {
            refuse!("line {} from the driver: {cause}", self.lines_read);
        }
        Ok(!line.is_empty())
    }
}

/// Writes the last line.
pub(crate) fn conclude(report: &impl Serialize) -> Result<()> {
    #[derive(Serialize)]
    struct Last<'a, T> {
        done: bool,
        #[serde(flatten)]
        report: &'a T,
    }
    let last = serde_json::to_string(&Last { done: true, report });
    print(last.expect("a report has only text for keys"))
}
