//! Gives each thing that is said its turn, since only one can be heard at a time.

use std::collections::VecDeque;

use super::Line;

/// The pace of an ordinary voice. A slower one falls a little behind, and catches up in the next silence.
const LETTERS_A_SECOND: f64 = 15.0;
const PAUSE_S: f64 = 0.6;
/// After this, the driver would no longer know what a remark is about.
const REMARK_KEEPS_S: f64 = 6.0;
const SAME_REMARK_AFTER_S: f64 = 90.0;
const SAME_URGENCY_AFTER_S: f64 = 5.0;

/// Words to be spoken now.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Utterance {
    /// When.
    pub t_s: f64,
    /// What.
    pub text: String,
    /// Whether they cut short whatever is being spoken.
    #[serde(skip)]
    pub interrupts: bool,
}

/// Urgent words go at once, directions go before remarks, and what has gone stale is never spoken.
#[derive(Debug, Default)]
pub struct Utterances {
    urgent: Option<String>,
    instruction: Option<String>,
    /// Each with when it was made.
    remarks: VecDeque<(String, f64)>,
    /// Remarks and urgent words, each with when it may be spoken again.
    lately: Vec<(String, f64)>,
    silent_from_s: f64,
}

impl Utterances {
    /// Takes a line, and its words.
    pub fn add(&mut self, line: &Line, words: String, now_s: f64) {
        self.lately.retain(|(_, until_s)| now_s < *until_s);
        let has_been_said = |(said, _): &(String, f64)| *said == words;
        let is_a_repeat = self.lately.iter().chain(&self.remarks).any(has_been_said);
        if !line.is_remark() {
            self.instruction = None;
        }
        match line {
            Line::FollowTheRoad => {}
            _ if is_a_repeat => {}
            _ if line.is_urgent() => self.urgent = Some(words),
            _ if line.is_remark() => self.remarks.push_back((words, now_s)),
            _ => self.instruction = Some(words),
        }
    }

    /// What is to be spoken at this moment, if anything.
    pub fn due(&mut self, now_s: f64) -> Option<Utterance> {
        self.remarks
            .retain(|(_, made_s)| now_s < made_s + REMARK_KEEPS_S);
        let interrupts = self.urgent.is_some();
        let (text, again_after_s) = match self.urgent.take() {
            Some(urgent) => (urgent, SAME_URGENCY_AFTER_S),
            None if now_s < self.silent_from_s => return None,
            None => match self.instruction.take() {
                Some(instruction) => (instruction, 0.0),
                None => (self.remarks.pop_front()?.0, SAME_REMARK_AFTER_S),
            },
        };
        self.lately.push((text.clone(), now_s + again_after_s));
        self.silent_from_s = now_s + text.chars().count() as f64 / LETTERS_A_SECOND + PAUSE_S;
        Some(Utterance {
            t_s: (now_s * 100.0).round() / 100.0,
            text,
            interrupts,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes ten seconds to say.
    fn briefing() -> (u32, Line, String) {
        (0, Line::Briefing(None), "x".repeat(141))
    }

    fn fault(at_s: u32) -> (u32, Line, String) {
        (at_s, Line::Fault(String::new()), "Speeding".into())
    }

    /// The second at which each is spoken, but for the briefing.
    fn spoken(lines: &[(u32, Line, String)]) -> Vec<(u32, String, bool)> {
        let mut utterances = Utterances::default();
        let at = |now_s: u32| {
            for (_, line, words) in lines.iter().filter(|(at_s, ..)| *at_s == now_s) {
                utterances.add(line, words.clone(), now_s.into());
            }
            let due = utterances.due(now_s.into())?;
            (due.text != briefing().2).then_some((now_s, due.text, due.interrupts))
        };
        (0..200).filter_map(at).collect()
    }

    #[test]
    fn urgent_words_interrupt_and_others_wait() {
        let brake = (2, Line::DualBrake, "Stop!".into());
        let pull_up = (1, Line::PullUp, "Here".into());
        assert_eq!(
            spoken(&[briefing(), pull_up, brake]),
            [(2, "Stop!".into(), true), (3, "Here".into(), false)]
        );
    }

    #[test]
    fn a_direction_that_has_been_passed_and_an_old_remark_are_dropped() {
        let turn = (1, Line::PullUp, "Here".into());
        let passed = (5, Line::FollowTheRoad, "On".into());
        assert_eq!(spoken(&[briefing(), turn, fault(2), passed]), []);
    }

    #[test]
    fn a_direction_goes_before_a_remark_and_a_remark_is_not_parroted() {
        let turn = (9, Line::PullUp, "Here".into());
        let lines = [briefing(), fault(8), turn, fault(9), fault(40), fault(150)];
        let times: Vec<_> = spoken(&lines)
            .into_iter()
            .map(|said| (said.0, said.1))
            .collect();
        let expected = [(10, "Here"), (11, "Speeding"), (150, "Speeding")];
        assert_eq!(
            times,
            expected.map(|(at_s, words)| (at_s, words.to_owned()))
        );
    }
}
