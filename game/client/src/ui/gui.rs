//! The frame round every screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, RichText, Ui, UiBuilder, pos2, vec2};
use giveway_assets::Text;
use giveway_devices::{Action, Actions, ControlSettings};

use super::{Menu, Navigation, Screens, labels, paint, theme};
use crate::GameText;

const PAGE_WIDTH: f32 = 600.0;
const NARROW_PAGE_WIDTH: f32 = 430.0;
const MAP_PAGE_WIDTH: f32 = 490.0;
const TITLE_PAGE_WIDTH: f32 = 470.0;
const TITLE_SHADE_WIDTH: f32 = 820.0;
const PROMPT_WIDTH: f32 = 380.0;
const PADDING: f32 = 36.0;
const FOOTER_HEIGHT: f32 = 108.0;

/// Everything that a system needs to draw a screen.
#[derive(SystemParam)]
pub(crate) struct Gui<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    controls: Res<'w, ControlSettings>,
    pub(crate) actions: Res<'w, Actions>,
    pub(crate) text: Res<'w, GameText>,
    pub(crate) navigation: ResMut<'w, Navigation>,
    pub(crate) screens: ResMut<'w, Screens>,
}

impl Gui<'_, '_> {
    pub(crate) fn context(&mut self) -> egui::Context {
        self.contexts.ctx_mut().clone()
    }

    /// Paints on the whole window, under any page or card.
    pub(crate) fn painter(&mut self) -> egui::Painter {
        self.context().layer_painter(egui::LayerId::background())
    }

    /// The name of the key or button for `action`.
    pub(crate) fn prompt(&self, action: Action) -> String {
        labels::prompt(
            &self.text,
            &self.controls.bindings,
            action,
            self.actions.last_family(),
        )
        .unwrap_or_else(|| "–".to_owned())
    }

    /// A panel of rows down the left of the window, under the message `title`. Back closes it.
    pub(crate) fn page(&mut self, title: &str, rows: impl FnOnce(&mut Menu)) {
        self.headed_panel(title, PAGE_WIDTH, rows);
    }

    /// A page that leaves most of the picture in view.
    pub(crate) fn narrow_page(&mut self, title: &str, rows: impl FnOnce(&mut Menu)) {
        self.headed_panel(title, NARROW_PAGE_WIDTH, rows);
    }

    /// A page with a map beside it.
    pub(crate) fn map_page(&mut self, title: &str, rows: impl FnOnce(&mut Menu)) {
        self.headed_panel(title, MAP_PAGE_WIDTH, rows);
    }

    /// Paints on what a [`Self::map_page`] leaves free.
    pub(crate) fn map_painter(&mut self) -> egui::Painter {
        let whole = self.painter();
        whole.with_clip_rect(whole.clip_rect().with_min_x(MAP_PAGE_WIDTH))
    }

    fn headed_panel(&mut self, title: &str, width: f32, rows: impl FnOnce(&mut Menu)) {
        let heading = self.text.get(title);
        self.panel(title, width, 104.0, rows, |painter| {
            painter.rect_filled(painter.clip_rect(), 0.0, theme::PANEL);
            paint::fitted_text(
                painter,
                pos2(PADDING, 52.0),
                Align2::LEFT_CENTER,
                &heading,
                theme::bold(32.0),
                theme::WHITE,
                width - 2.0 * PADDING,
            );
            // The broken line painted across the road at a give-way sign.
            for dash in 0..5_u8 {
                painter.rect_filled(
                    Rect::from_min_size(
                        pos2(PADDING + 26.0 * f32::from(dash), 80.0),
                        vec2(18.0, 4.0),
                    ),
                    0.0,
                    theme::AMBER,
                );
            }
        });
    }

    /// Rows under the game's emblem and name, over the picture.
    pub(crate) fn title_page(&mut self, tagline: &str, rows: impl FnOnce(&mut Menu)) {
        let (name, line) = (self.text.get("game-name"), self.text.get(tagline));
        let behind = self.painter();
        let shade = behind.clip_rect().with_max_x(TITLE_SHADE_WIDTH);
        paint::fade_to_right(&behind, shade, theme::PANEL);
        self.panel(tagline, TITLE_PAGE_WIDTH, 168.0, rows, |painter| {
            let left = PADDING + 116.0;
            paint::emblem(painter, pos2(PADDING + 50.0, 88.0), 54.0);
            for (y, words, font, colour) in [
                (82.0, &name, theme::bold(58.0), theme::WHITE),
                (128.0, &line, theme::regular(19.0), theme::AMBER),
            ] {
                let width = TITLE_PAGE_WIDTH - left - 12.0;
                paint::fitted_text(
                    painter,
                    pos2(left, y),
                    Align2::LEFT_CENTER,
                    words,
                    font,
                    colour,
                    width,
                );
            }
        });
    }

    /// A card in the space that a page leaves free.
    pub(crate) fn aside(&mut self, contents: impl FnOnce(&mut Ui, &Text)) {
        let context = self.context();
        let free = context.screen_rect().with_min_x(PAGE_WIDTH).shrink(PADDING);
        egui::Area::new("aside".into())
            .fixed_pos(free.min)
            .constrain(false)
            .show(&context, |ui| {
                theme::card().inner_margin(20.0).show(ui, |ui| {
                    ui.set_width((free.width() - 40.0).min(640.0));
                    ui.set_max_height(free.height() - 40.0);
                    egui::ScrollArea::vertical().show(ui, |ui| contents(ui, &self.text));
                });
            });
    }

    /// A card along the bottom of a [`Self::map_page`]'s map, which is this high.
    pub(crate) fn map_card(&mut self, height: f32, contents: impl FnOnce(&mut Ui, &Text)) {
        let context = self.context();
        let free = context
            .screen_rect()
            .with_min_x(MAP_PAGE_WIDTH)
            .shrink(12.0);
        let area = egui::Area::new("map card".into()).constrain(false);
        area.fixed_pos(pos2(free.left(), free.bottom() - height))
            .show(&context, |ui| {
                theme::card().inner_margin(14.0).show(ui, |ui| {
                    ui.set_width(free.width() - 28.0);
                    ui.set_height(height - 28.0);
                    egui::ScrollArea::vertical().show(ui, |ui| contents(ui, &self.text));
                });
            });
    }

    /// A card of lines in a corner of the road, with a bar under them if there is a share to show.
    pub(crate) fn prompt_card(
        &mut self,
        corner: Align2,
        lines: Vec<RichText>,
        done_share: Option<f32>,
    ) {
        let context = self.context();
        let window = context.screen_rect().shrink(theme::MARGIN);
        let area = egui::Area::new("prompt".into())
            .interactable(false)
            .fade_in(false);
        area.pivot(corner)
            .fixed_pos(corner.pos_in_rect(&window))
            .show(&context, |ui| {
                theme::card().inner_margin(12.0).show(ui, |ui| {
                    ui.set_width(PROMPT_WIDTH);
                    for line in lines {
                        ui.label(line);
                    }
                    if let Some(share) = done_share {
                        let (_, bar) = ui.allocate_space(vec2(PROMPT_WIDTH, 4.0));
                        paint::bar(ui.painter(), bar, share, theme::AMBER);
                    }
                });
            });
    }

    /// Lines along the top of the window, where a cockpit has only its roof.
    pub(crate) fn banner(&mut self, lines: Vec<LayoutJob>) {
        const WIDEST: f32 = 1200.0;
        let context = self.context();
        let window = context.screen_rect();
        let area = egui::Area::new("banner".into())
            .interactable(false)
            .fade_in(false);
        area.pivot(Align2::CENTER_TOP)
            .fixed_pos(window.center_top() + vec2(0.0, 4.0))
            .show(&context, |ui| {
                theme::card().inner_margin(vec2(12.0, 5.0)).show(ui, |ui| {
                    ui.set_max_width(WIDEST.min(window.width() - 2.0 * theme::MARGIN));
                    ui.spacing_mut().item_spacing.y = 1.0;
                    for line in lines {
                        ui.label(line);
                    }
                });
            });
    }

    /// Keeps the pointer from reaching the page for a frame.
    pub(crate) fn block_pointer(&mut self) {
        let context = self.context();
        let shield = egui::Area::new("shield".into())
            .order(egui::Order::Foreground)
            .fixed_pos(Pos2::ZERO);
        shield.show(&context, |ui| {
            ui.allocate_rect(
                context.screen_rect(),
                egui::Sense::CLICK | egui::Sense::DRAG,
            )
        });
    }

    /// A row of keys and what they do, starting at `at`.
    pub(crate) fn key_hints(
        &self,
        painter: &egui::Painter,
        mut at: Pos2,
        hints: &[(&[Action], &str)],
    ) {
        for (actions, id) in hints {
            for &action in *actions {
                at.x = paint::key_cap(painter, at, Align2::LEFT_CENTER, &self.prompt(action))
                    .right()
                    + 4.0;
            }
            at.x = painter
                .text(
                    at + vec2(3.0, 0.0),
                    Align2::LEFT_CENTER,
                    self.text.get(id),
                    theme::regular(14.0),
                    theme::MUTED,
                )
                .right()
                + 20.0;
        }
    }

    fn panel(
        &mut self,
        id: &str,
        width: f32,
        rows_top: f32,
        rows: impl FnOnce(&mut Menu),
        heading: impl FnOnce(&egui::Painter),
    ) {
        let context = self.context();
        let panel = context.screen_rect().with_max_x(width);
        // Escape has taken the focus away by now, and must not close the page as well.
        let is_focused = context.memory(|memory| memory.focused().is_some());
        let was_focused = context.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or_default("typing".into()), is_focused)
        });
        let typing = is_focused || was_focused;
        let navigation = if typing {
            Navigation::default()
        } else {
            *self.navigation
        };
        let can_go_back = self.screens.can_go_back();
        egui::Area::new("page".into())
            .fixed_pos(Pos2::ZERO)
            .constrain(false)
            .fade_in(false)
            .show(&context, |ui| {
                let painter = ui.painter().with_clip_rect(panel);
                ui.allocate_rect(panel, egui::Sense::hover());
                heading(&painter);

                let list = Rect::from_min_max(
                    pos2(PADDING - 12.0, rows_top),
                    panel.max - vec2(PADDING - 12.0, FOOTER_HEIGHT),
                );
                let mut list_ui = ui.new_child(UiBuilder::new().max_rect(list));
                list_ui.visuals_mut().clip_rect_margin = 0.0;
                let scrolling = egui::ScrollArea::vertical()
                    .id_salt(id)
                    .auto_shrink(false)
                    .drag_to_scroll(false);
                let help = scrolling
                    .show(&mut list_ui, |ui| {
                        Menu::show(ui, &self.text, navigation, &mut self.screens, rows)
                    })
                    .inner;

                let help = painter.layout(
                    help,
                    theme::regular(14.0),
                    theme::MUTED,
                    width - 2.0 * PADDING,
                );
                painter.galley(
                    pos2(PADDING, list.bottom() + 12.0),
                    help,
                    Color32::PLACEHOLDER,
                );
                let hints: [(&[Action], &str); 2] = [
                    (&[Action::MenuSelect], "hint-select"),
                    (&[Action::MenuBack], "hint-back"),
                ];
                self.key_hints(
                    &painter,
                    pos2(PADDING, panel.bottom() - 26.0),
                    &hints[..1 + usize::from(can_go_back)],
                );
            });
        if navigation.back {
            self.screens.back();
        }
    }
}
