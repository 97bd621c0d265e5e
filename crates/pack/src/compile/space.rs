//! The manifest's `[space]`, and the `shapes` and `projectiles` tables.

use sonmat_diagnostics::text;
use sonmat_engine::rules::{Form, Formula, Projectile, Shape, Space};
use sonmat_engine::{Defs, Id, Point, ProjectileKind, ShapeId, Time};

use super::Loader;
use super::actions::{Actions, Stage};
use super::cells::Cells;
use super::names::Names;
use super::scope::Usage;
use super::settings::stat_named;

pub(super) fn settings(loader: &Loader<'_>, names: &Names) -> Option<Space> {
    let space = loader.manifest.space.as_ref()?;
    let bounded = |key: &str, value: f64, least: f64, most: f64| {
        if !(least..=most).contains(&value) {
            let key = format!("space.{key}");
            loader.setting_error(
                "bad-setting",
                &key,
                text!("`{key}` is {value}", key, value),
                text!("give from {least} to {most}", least, most),
            );
        }
        value.max(least).min(most)
    };
    let half = |key, size: Option<f64>| {
        size.map_or(Space::FARTHEST, |size| bounded(key, size, 0.0, Space::FARTHEST) / 2.0)
    };
    Some(Space {
        tick: Time::from_seconds(bounded("tick", space.tick, 0.001, 1.0)),
        corner: Point::new(half("width", space.width), half("height", space.height)),
        gap: bounded("gap", space.gap, 0.0, Space::FARTHEST),
        spacing: bounded("spacing", space.spacing, 0.001, Space::FARTHEST),
        move_speed: stat_named(loader, names, "space.move_speed", &space.move_speed),
        radius: stat_named(loader, names, "space.radius", &space.radius),
        report_window: Time::from_seconds(bounded("report_window", space.report_window, 0.0, 60.0)),
    })
}

/// A formula, which if it is a plain number must be from 0 to `most`.
fn size(row: &Cells<'_>, column: &str, most: f64, names: &Names, usage: Usage) -> Formula {
    let formula = row.formula(column, names, usage).unwrap_or_else(|| Formula::constant(0.0));
    if let Some(number) = formula.as_constant().filter(|number| !(0.0..=most).contains(number)) {
        row.out_of_range(column, number, text!("give from 0 to {most}", most));
    }
    formula
}

pub(super) fn shapes(rows: &[Cells<'_>], names: &Names) -> Defs<ShapeId, Shape> {
    let shape = |row: &Cells<'_>| {
        row.require("kind", text!("`circle`, `cone` or `box`"));
        let kinds: [(&str, &[&str]); 3] = [
            ("circle", &["radius"]),
            ("cone", &["radius", "angle"]),
            ("box", &["length", "width"]),
        ];
        let needed = row.choice("kind", &kinds);
        let [radius, degrees, length, width] =
            ["radius", "angle", "length", "width"].map(|column| {
                match needed.map(|needed| needed.contains(&column)) {
                    Some(true) => row.require(column, text!("a number above 0")),
                    Some(false) => row.unused(column, text!("this kind of shape has none")),
                    None => {}
                }
                size(
                    row,
                    column,
                    if column == "angle" { 360.0 } else { Space::FARTHEST },
                    names,
                    Usage::Filter,
                )
            });
        let plain = |formula: &Formula| formula.as_constant().unwrap_or(0.0);
        let (form, size) = match needed {
            Some(["radius"]) => {
                (Form::Circle { radius: plain(&radius) }, [radius, Formula::constant(360.0)])
            }
            Some(["radius", _]) => {
                (Form::Cone { radius: plain(&radius), degrees: plain(&degrees) }, [radius, degrees])
            }
            _ => (Form::Box { length: plain(&length), width: plain(&width) }, [length, width]),
        };
        let offset = row.within("offset", -Space::FARTHEST..=Space::FARTHEST).unwrap_or(0.0);
        let mut shape = Shape::new(row.id.to_owned(), form, offset);
        shape.size = Some(size).filter(|size| size.iter().any(|own| own.as_constant().is_none()));
        shape
    };
    rows.iter().map(shape).collect()
}

pub(super) fn projectiles(
    rows: &[Cells<'_>],
    names: &Names,
    actions: &mut Actions,
) -> Defs<ProjectileKind, Projectile> {
    let projectile = |(index, row): (usize, &Cells<'_>)| {
        row.belongs_to(row.address());
        row.require("speed", text!("the distance that it flies in a second"));
        row.require("life", text!("the seconds that it flies for"));
        let plain = |column| row.within(column, 0.0..=Space::FARTHEST).unwrap_or(0.0);
        let kind = ProjectileKind::at(index);
        Projectile {
            id: row.id.to_owned(),
            speed: size(row, "speed", Space::FARTHEST, names, Usage::Timing),
            radius: plain("radius"),
            life: row.seconds("life").unwrap_or(Time::ZERO),
            homing: plain("homing"),
            pierce: row
                .number("pierce")
                .filter(|count| *count != 0.0)
                .and_then(|_| row.count("pierce"))
                .unwrap_or(0),
            spread: row.within("spread", 0.0..=360.0).unwrap_or(0.0),
            on_impact: actions.of_projectile(kind, Stage::Impact),
            on_expire: actions.of_projectile(kind, Stage::End),
        }
    };
    rows.iter().enumerate().map(projectile).collect()
}
