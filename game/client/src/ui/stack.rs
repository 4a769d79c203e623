//! The stack that says which screen is showing. With none open, the player is driving.

use bevy::prelude::*;

use super::{Notice, Screen};

/// The selected row of a screen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor {
    pub(crate) selected: usize,
    /// How many rows there were when it was last drawn.
    pub(crate) rows: usize,
}

impl Cursor {
    /// Moves down, wrapping round, and gives the row.
    pub(crate) fn step(&mut self, down: i32) -> usize {
        self.selected = (self.selected as i32 + down).rem_euclid(self.rows.max(1) as i32) as usize;
        self.selected
    }
}

/// The open screens, of which the last is shown.
///
/// A change shows from the next frame, so that the press that opens a screen does not also act on it.
#[derive(Resource, Default)]
pub(crate) struct Screens {
    stack: Vec<(Screen, Cursor)>,
    pub(crate) showing: Option<Screen>,
    showing_depth: usize,
    is_new: bool,
    /// Stands in for the cursor of a screen that has closed in this frame.
    spare_cursor: Cursor,
    /// One for each [`Screen::Notice`] in the stack.
    notices: Vec<Notice>,
}

impl Screens {
    pub(crate) fn showing(&self) -> Option<Screen> {
        self.showing
    }

    /// Whether this is the first frame of the screen that is showing.
    pub(crate) fn is_new(&self) -> bool {
        self.is_new
    }

    pub(crate) fn open(&mut self, screen: Screen) {
        if self.stack.last().is_none_or(|(top, _)| *top != screen) {
            self.stack.push((screen, Cursor::default()));
        }
    }

    /// Opens a page that shows the message `title`, its `-body`, and `details`.
    pub(crate) fn notify(&mut self, title: &'static str, details: impl ToString) {
        self.present(Notice::new(title, details));
    }

    /// Opens a notice over any others, unless it is the one that is showing.
    pub(crate) fn present(&mut self, notice: Notice) {
        let is_same = |top: &mut Notice| top.title == notice.title && top.details == notice.details;
        if !self.notice().is_some_and(is_same) {
            self.notices.push(notice);
            self.stack.push((Screen::Notice, Cursor::default()));
        }
    }

    /// The last of the notices that are still open.
    pub(crate) fn notice(&mut self) -> Option<&mut Notice> {
        let open = self
            .stack
            .iter()
            .filter(|(open, _)| *open == Screen::Notice);
        self.notices.truncate(open.count());
        self.notices.last_mut()
    }

    pub(crate) fn is_open(&self, screen: Screen) -> bool {
        self.stack.iter().any(|(open, _)| *open == screen)
    }

    pub(crate) fn is_any_open(&self, screens: &[Screen]) -> bool {
        screens.iter().any(|screen| self.is_open(*screen))
    }

    pub(crate) fn any_open(&self) -> bool {
        !self.stack.is_empty()
    }

    pub(crate) fn can_go_back(&self) -> bool {
        !matches!(
            self.stack.last(),
            None | Some((Screen::MainMenu | Screen::Welcome, _))
        )
    }

    pub(crate) fn back(&mut self) {
        if self.can_go_back() {
            self.stack.pop();
        }
    }

    /// Closes a screen wherever it is in the stack.
    pub(crate) fn close(&mut self, screen: Screen) {
        self.stack.retain(|(open, _)| *open != screen);
    }

    pub(crate) fn close_all(&mut self) {
        self.stack.clear();
    }

    pub(crate) fn cursor(&mut self) -> &mut Cursor {
        let showing = self
            .stack
            .get_mut(self.showing_depth.wrapping_sub(1))
            .filter(|(screen, _)| Some(*screen) == self.showing);
        showing.map_or(&mut self.spare_cursor, |(_, cursor)| cursor)
    }
}

/// [`Screens::notify`], from a command.
pub(crate) fn notify(world: &mut World, title: &'static str, details: impl ToString) {
    world.resource_mut::<Screens>().notify(title, details);
}

/// A run condition: true while `screen` is the one showing.
pub(crate) fn showing(screen: Screen) -> impl Fn(Res<Screens>) -> bool + Clone {
    move |screens| screens.showing == Some(screen)
}

pub(crate) fn show_top_screen(mut screens: ResMut<Screens>) {
    let top = screens.stack.last().map(|(screen, _)| *screen);
    screens.is_new = top != screens.showing;
    (screens.showing, screens.showing_depth) = (top, screens.stack.len());
}
