//! Keeps what an instructor or an examiner has said for as long as it is shown.

use bevy::prelude::*;
use giveway_drive::{Line, Speaker, Speech};
use giveway_sim::Clock;

use crate::drawing::Drawing;

const REMARK_S: f64 = 12.0;

#[derive(Resource, Default)]
pub(crate) struct Heard {
    /// What to do now.
    pub(crate) instruction: Option<Speech>,
    /// The last of each kind, and when it was made.
    remarks: [Option<(Line, f64)>; 3],
}

impl Heard {
    pub(crate) fn remarks(&self) -> impl Iterator<Item = &Line> {
        self.remarks.iter().flatten().map(|(line, _)| line)
    }
}

pub(crate) fn plugin(app: &mut App) {
    let listen = listen.run_if(resource_exists::<Clock>);
    app.init_resource::<Heard>()
        .add_systems(Update, listen.before(Drawing::Hud));
}

fn listen(mut heard: ResMut<Heard>, mut speech: EventReader<Speech>, clock: Res<Clock>) {
    for said in speech
        .read()
        .filter(|said| matches!(said.speaker, Speaker::Instructor | Speaker::Examiner))
    {
        let remark = Some((said.line.clone(), clock.time_s()));
        match said.line {
            Line::WrongTurn => heard.remarks[0] = remark,
            Line::DualBrake => heard.remarks[1] = remark,
            Line::Fault(_) => heard.remarks[2] = remark,
            Line::Briefing(_) => {
                (heard.instruction, heard.remarks) = (Some(said.clone()), default())
            }
            _ => heard.instruction = Some(said.clone()),
        }
    }
    for remark in &mut heard.remarks {
        remark.take_if(|(_, made_s)| clock.time_s() - *made_s >= REMARK_S);
    }
}
