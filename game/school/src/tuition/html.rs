//! A result sheet as one HTML file, with its map drawn in it.

use std::fmt::Write;

use bevy::math::{Rect, Vec2};
use giveway_assets::Text;
use giveway_roads::Town;
use quick_xml::escape::escape as escaped;

use super::{Severity, Sheet};

const MAP_MARGIN_M: f32 = 120.0;
const STYLE: &str = "body{font:16px/1.45 system-ui,sans-serif;max-width:56em;margin:2em auto;padding:0 1em;color:#10151d}\
h1{margin-bottom:0}.pass{color:#0a7a3d}.fail{color:#c01c20}svg{width:100%;max-height:70vh;background:#f4f2ea}\
table{border-collapse:collapse;width:100%}td,th{padding:.4em .6em;border-bottom:1px solid #ccc;text-align:left;vertical-align:top}small{color:#5c6068}";

impl Sheet {
    /// A page that needs no other file.
    pub fn to_html(&self, town: &Town, candidate: &str, text: &Text) -> String {
        let say = |id: &str| escaped(text.get(id)).into_owned();
        let title = escaped(self.title(text));
        let verdict = if self.passed { "pass" } else { "fail" };
        let count = self.summary(text);
        let duration = minutes(self.duration_s);
        let about = [candidate, &town.name, &duration, &count].map(escaped);
        let about = about
            .iter()
            .filter(|part| !part.is_empty())
            .cloned()
            .collect::<Vec<_>>()
            .join(" · ");
        let mut page = format!(
            "<!doctype html>\n<html lang=\"{}\"><meta charset=\"utf-8\"><title>{title}</title><style>{STYLE}</style>\n\
             <h1>{title}: <span class=\"{verdict}\">{}</span></h1><p>{about}</p>\n{}\n",
            escaped(text.language()),
            say(&format!("sheet-{verdict}")),
            self.map(town),
        );
        if self.faults.is_empty() {
            let _ = writeln!(page, "<p>{}</p>", say("sheet-clean"));
        } else {
            let headings = [
                "ticket-when",
                "sheet-fault",
                "sheet-category",
                "sheet-grade",
                "sheet-cure",
            ]
            .map(say)
            .join("<th>");
            let _ = writeln!(page, "<table><tr><th><th>{headings}");
            for (number, mark) in (1..).zip(&self.faults) {
                let [name, what, law] = mark.in_words(text).map(escaped);
                let street = escaped(
                    mark.statement
                        .as_ref()
                        .and_then(|statement| statement.street.as_deref())
                        .unwrap_or_default(),
                );
                let rest = [
                    mark.category_in(text),
                    mark.grade_in(text),
                    mark.cure_in(text).unwrap_or_default(),
                ]
                .map(escaped)
                .join("<td>");
                let _ = writeln!(
                    page,
                    "<tr><td>{number}<td>{}<br><small>{street}</small><td><b>{name}</b><br>{what} <small>{law}</small><td>{rest}",
                    minutes(mark.t_s)
                );
            }
            page += "</table>\n";
        }
        let unjudged = self.not_judged_in(text);
        if !unjudged.is_empty() {
            let _ = writeln!(
                page,
                "<p>{} {}.</p>",
                say("sheet-not-judged"),
                escaped(unjudged.join("; "))
            );
        }
        let _ = writeln!(
            page,
            "<p><small>{} {}</small></html>",
            say("law-notice"),
            escaped(town.attribution.as_deref().unwrap_or_default())
        );
        page
    }

    fn map(&self, town: &Town) -> String {
        let places = self
            .route
            .iter()
            .chain(self.faults.iter().map(|mark| &mark.place));
        let Some(bounds) = places
            .map(|place| Rect::from_corners(*place, *place))
            .reduce(|a, b| a.union(b))
        else {
            return String::new();
        };
        let bounds = bounds.inflate(MAP_MARGIN_M);
        let unit_m = bounds.size().max_element() / 300.0;
        let path = |points: &mut dyn Iterator<Item = Vec2>| {
            points.fold("M".to_owned(), |path, point| {
                path + &format!("{:.0},{:.0} ", point.x, -point.y)
            })
        };
        let shown = town.network.roads.iter().filter(|road| {
            road.centre
                .points()
                .iter()
                .any(|point| bounds.contains(point.truncate()))
        });
        let streets: String = shown
            .map(|road| {
                let centre = road.centre.points().iter().step_by(4).copied();
                path(
                    &mut [town.network[road.from].centre]
                        .into_iter()
                        .chain(centre)
                        .chain([town.network[road.to].centre])
                        .map(|point| point.truncate()),
                )
            })
            .collect();
        let mut svg = format!(
            "<svg viewBox=\"{:.0} {:.0} {:.0} {:.0}\"><g fill=\"none\" stroke-linejoin=\"round\">\
             <path d=\"{streets}\" stroke=\"#c9c6bb\" stroke-width=\"{:.1}\"/><path d=\"{}\" stroke=\"#1f6fd0\" stroke-width=\"{:.1}\"/></g>",
            bounds.min.x,
            -bounds.max.y,
            bounds.width(),
            bounds.height(),
            1.2 * unit_m,
            path(&mut self.route.iter().copied()),
            1.6 * unit_m,
        );
        for (number, mark) in (1..).zip(&self.faults) {
            let x = mark.place.x;
            let y = -mark.place.y;
            let colour = if mark.severity == Severity::Minor {
                "#9a6400"
            } else {
                "#c01c20"
            };
            let _ = write!(
                svg,
                "<circle cx=\"{x:.0}\" cy=\"{y:.0}\" r=\"{:.1}\" fill=\"{colour}\"/>\
                 <text x=\"{x:.0}\" y=\"{y:.0}\" dy=\".35em\" font-size=\"{:.1}\" fill=\"#fff\" text-anchor=\"middle\">{number}</text>",
                5.5 * unit_m,
                7.0 * unit_m,
            );
        }
        svg + "</svg>"
    }
}

fn minutes(time_s: f64) -> String {
    format!("{}:{:02}", time_s as u64 / 60, time_s as u64 % 60)
}
