//! Who goes first, worked out from the road code for a set of junctions.

use giveway_drive::say;
use giveway_roads::{LineSign, Side, UnmarkedRule};

use self::First::{Earlier, Nobody, Other, You};
use super::choices::question;
use crate::theory::{Arm, Diagram, Layout, Picture, Question, Topic, Words};

/// Who may be said to go first.
#[derive(Clone, Copy, Debug)]
enum First {
    You,
    Other,
    Earlier,
    Nobody,
}

/// A meeting of the learner and one other car.
pub(in crate::theory) struct Case {
    id: String,
    pub title: String,
    pub scene: String,
    pub diagram: Diagram,
    first: First,
    pub why: String,
}

/// `meeting` names the messages that describe it, and `reason` the one that explains it.
fn case(
    words: Words,
    meeting: &str,
    side: Side,
    diagram: Diagram,
    first: First,
    reason: &str,
) -> Case {
    let favoured = match words.pack.code.unmarked {
        UnmarkedRule::PriorityTo(favoured) => favoured,
        UnmarkedRule::FirstCome => side,
    };
    let values = [
        ("side", words.side(side).into()),
        ("favoured", words.side(favoured).into()),
    ];
    Case {
        id: format!("priority/{meeting}-{side:?}").to_lowercase(),
        title: words.with(&format!("meeting-{meeting}"), &values),
        scene: words.with(&format!("meeting-{meeting}-scene"), &values),
        diagram,
        first,
        why: words.with(&format!("why-{reason}"), &values),
    }
}

pub(in crate::theory) fn cases(words: Words) -> Vec<Case> {
    let code = &words.pack.code;
    let (kerbside, offside) = (code.driving_side, code.driving_side.opposite());
    let minor = if code.minor_road_sign == LineSign::Stop {
        "stop"
    } else {
        "give_way"
    };
    let signed =
        |arms: &[Arm], name: &str| arms.iter().map(|arm| (*arm, name.to_owned())).collect();
    let crossing = |side: Side| Diagram {
        cars: vec![
            (Arm::Own, Arm::Ahead),
            (
                Arm::towards(side, kerbside),
                Arm::towards(side.opposite(), kerbside),
            ),
        ],
        ..Diagram::default()
    };
    let mut cases = Vec::new();
    for side in [Side::Left, Side::Right] {
        let near = Arm::towards(side, kerbside);
        let far = Arm::towards(side.opposite(), kerbside);
        let tee = Diagram {
            layout: Layout::Without(far),
            cars: vec![(Arm::Own, Arm::Ahead), (near, Arm::Ahead)],
            ..Diagram::default()
        };
        let [at_crossroads, at_tee] = match code.unmarked {
            UnmarkedRule::PriorityTo(favoured) if favoured == side => [(Other, "side"); 2],
            UnmarkedRule::PriorityTo(_) => [(You, "side"); 2],
            UnmarkedRule::FirstCome if words.is_offence("unmarked_priority") => {
                [(Earlier, "first-come"), (You, "through-road")]
            }
            // Traffic still takes turns, but the law gives nobody the right to go.
            UnmarkedRule::FirstCome => [(Nobody, "nobody"); 2],
        };
        let meetings = [
            ("unmarked", crossing(side), at_crossroads),
            ("tee", tee, at_tee),
        ];
        cases.extend(meetings.map(|(meeting, diagram, (first, reason))| {
            case(words, meeting, side, diagram, first, reason)
        }));
    }
    let minor_road = Diagram {
        signs: signed(&[Arm::Own, Arm::Ahead], minor),
        ..crossing(offside)
    };
    let major_road = Diagram {
        signs: signed(&[Arm::Kerbside, Arm::Offside], minor),
        ..crossing(kerbside)
    };
    let turning = |cars| Diagram {
        cars,
        ..Diagram::default()
    };
    let ring = Diagram {
        layout: Layout::Roundabout,
        signs: signed(&[Arm::Own], "give_way"),
        ..crossing(offside)
    };
    cases.extend([
        case(words, "minor", offside, minor_road, Other, "sign"),
        case(words, "major", kerbside, major_road, You, "sign"),
        case(
            words,
            "turn",
            offside,
            turning(vec![(Arm::Own, Arm::Offside), (Arm::Ahead, Arm::Own)]),
            Other,
            "oncoming",
        ),
        case(
            words,
            "turner",
            kerbside,
            turning(vec![(Arm::Own, Arm::Ahead), (Arm::Ahead, Arm::Kerbside)]),
            You,
            "oncoming",
        ),
        case(
            words,
            "same-road",
            offside,
            turning(vec![(Arm::Own, Arm::Offside), (Arm::Ahead, Arm::Offside)]),
            Other,
            "oncoming",
        ),
        case(words, "roundabout", offside, ring, Other, "roundabout"),
    ]);
    if words.is_offence("all_way_stop") {
        let signs = signed(&[Arm::Own, Arm::Kerbside, Arm::Ahead, Arm::Offside], "stop");
        cases.push(case(
            words,
            "all-way",
            offside,
            Diagram {
                signs,
                ..crossing(offside)
            },
            Earlier,
            "all-way",
        ));
    }
    cases
}

pub(super) fn questions(words: Words) -> Vec<Question> {
    let ask = |case: Case| {
        let right = words.variant("first", case.first);
        let ask = say!(words, "ask-first", scene = case.scene);
        let wrong = [You, Other, Earlier, Nobody].map(|first| words.variant("first", first));
        let mut question = question((case.id, Topic::Priority, 5), ask, right, wrong, case.why);
        question.picture = Some(Picture::Junction(case.diagram));
        question
    };
    cases(words)
        .into_iter()
        .map(ask)
        .chain(three_cars(words))
        .collect()
}

/// Where one side goes first, three cars at a crossroads have one order.
fn three_cars(words: Words) -> Option<Question> {
    let code = &words.pack.code;
    let UnmarkedRule::PriorityTo(favoured) = code.unmarked else {
        return None;
    };
    let [near, far] =
        [favoured, favoured.opposite()].map(|side| Arm::towards(side, code.driving_side));
    let [right, wrong @ ..] = [
        "order-b-a-you",
        "order-a-b-you",
        "order-you-a-b",
        "order-a-you-b",
    ]
    .map(|id| words.get(id));
    let why = say!(words, "why-order", favoured = words.side(favoured));
    let mut question = question(
        ("priority/order".to_owned(), Topic::Priority, 5),
        words.get("ask-order"),
        right,
        wrong,
        why,
    );
    let cars = vec![(Arm::Own, Arm::Ahead), (near, far), (Arm::Ahead, Arm::Own)];
    question.picture = Some(Picture::Junction(Diagram {
        cars,
        ..Diagram::default()
    }));
    Some(question)
}
