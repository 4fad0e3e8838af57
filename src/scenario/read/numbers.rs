//! Reads the numbers of a section. Each is checked, can be tuned, and is recorded as a parameter.

use super::{Bounds, Field, Node, Section, join, takes};
use crate::geometry::Vec3;
use crate::ids::Id;
use crate::scenario::Spread;

impl<'a> Section<'a> {
    pub fn number(&self, key: &'a str, default: f64, bounds: Bounds) -> f64 {
        self.record(key, self.peek_number(key, bounds).unwrap_or(default), Some(default), bounds)
    }

    /// As [`number`](Self::number), in single precision.
    pub fn single(&self, key: &'a str, default: f64, bounds: Bounds) -> f32 {
        self.number(key, default, bounds) as f32
    }

    /// A number that has no default.
    pub fn optional_number(&self, key: &'a str, bounds: Bounds) -> Option<f64> {
        self.peek_number(key, bounds).map(|value| self.record(key, value, None, bounds))
    }

    /// A number that is not recorded. Tuning lies just above the layer whose path it names.
    pub fn peek_number(&self, key: &'a str, bounds: Bounds) -> Option<f64> {
        self.peek_with_hint(key, bounds, "")
    }

    /// For a key that is a name of the author's, and so does not say what its number is. `hint`
    /// follows any error.
    pub fn number_with_hint(&self, key: &'a str, bounds: Bounds, hint: &str) -> Option<f64> {
        self.peek_with_hint(key, bounds, hint).map(|value| self.record(key, value, None, bounds))
    }

    fn peek_with_hint(&self, key: &'a str, bounds: Bounds, hint: &str) -> Option<f64> {
        takes!(self, key, Number(bounds));
        self.allow(&[key]);
        let (node, tuned) = self.layers.iter().rev().find_map(|layer| {
            let written = || Some((self.written(layer, key)?, false));
            self.context.tuned(&layer.path, key).map(|node| (node, true)).or_else(written)
        })?;
        self.checked(node, bounds.read(key, node, tuned).map_err(|flaw| flaw + hint))
    }

    pub fn record(&self, key: &str, value: f64, default: Option<f64>, bounds: Bounds) -> f64 {
        takes!(self, key, UsualNumber(default));
        self.context.report.spend_budget(1, self.span);
        self.context.ledger.number(self.path(), key, value, default, bounds);
        value
    }

    fn checked(&self, node: &Node, number: Result<f64, String>) -> Option<f64> {
        number.map_err(|message| self.context.report.error(node.span, message)).ok()
    }

    /// A table of numbers by name, such as `{ hunger = 0.36 }`, in order of id.
    pub fn amounts<I: Id>(&self, key: &'a str, bounds: Bounds) -> Vec<(I, f64)> {
        if !self.has(key) {
            return Vec::new();
        }
        let table = self.table(key);
        let amount = |(id, name)| Some((id, table.optional_number(name, bounds)?));
        table.named().into_iter().filter_map(amount).collect()
    }

    pub fn spread(&self, key: &'a str, default: Option<Spread>, bounds: Bounds) -> Spread {
        takes!(self, key, Spread(bounds, default));
        let field = self.field(key);
        let plain_default = default.filter(|it| it.low == it.high).map(|it| it.low);
        if field.map_or(plain_default.is_some(), |it| !it.node.is_list()) {
            let value = self.peek_number(key, bounds).or(plain_default).unwrap_or(0.0);
            self.record(key, value, plain_default, bounds);
            return Spread { low: value, high: value };
        }
        if let Some(field) = field.filter(|it| it.node.items().len() != 2) {
            field.mismatch("a number or [low, high], with no comma in decimals");
            return Spread { low: 0.0, high: 0.0 };
        }
        let default = default.map(|it| [it.low, it.high]);
        let [low, high] = self.parts(key, ["low", "high"], default, bounds);
        if low > high {
            self.conflict(
                &[key],
                format!("`{key}` must have its lower end first; write [{high}, {low}]"),
            );
        }
        Spread { low, high }
    }

    /// The origin, unless it is written.
    pub fn point(&self, key: &'a str) -> Vec3 {
        takes!(self, key, Parts(2, Bounds::COORDINATE));
        if self.field(key).is_some_and(|field| !is_point(field)) {
            return Vec3::ZERO;
        }
        let parts = self.parts(key, ["x", "y", "z"], Some([0.0; 3]), Bounds::COORDINATE);
        let point = Vec3::from(parts.map(|part| part as f32));
        self.field(key).map_or(point, |field| self.on_the_ground(point, field.node))
    }

    fn on_the_ground(&self, point: Vec3, written: &Node) -> Vec3 {
        let is_upright = self.context.is_y_up && written.items().len() == 2;
        if is_upright { Vec3::new(point.x, point.z, point.y) } else { point }
    }

    /// A list of points in the world, which cannot be tuned.
    pub fn points(&self, key: &'a str) -> Vec<Vec3> {
        let written = self.field(key).map_or(&[][..], |field| field.node.items());
        let points = self.points_as_written(key).into_iter().zip(written);
        points.map(|(point, node)| self.on_the_ground(point, node)).collect()
    }

    pub fn points_as_written(&self, key: &'a str) -> Vec<Vec3> {
        takes!(self, key, Points(Bounds::COORDINATE));
        let Some(field) = self.field(key) else { return Vec::new() };
        if !field.node.is_list() || !field.node.items().iter().all(Node::is_list) {
            field.mismatch("a list of points, such as [[0, 0], [4, 0], [4, 3]]");
            return Vec::new();
        }
        let point = |node: &'a Node| {
            let parts = if is_point(Field { node, ..field }) { node.items() } else { &[] };
            let part = |node| self.checked(node, Bounds::COORDINATE.read(key, node, false));
            Vec3::from([0, 1, 2].map(|axis| parts.get(axis).and_then(part).unwrap_or(0.0) as f32))
        };
        let items =
            field.node.items().iter().take_while(|it| self.context.report.spend_budget(1, it.span));
        let points = Vec::from_iter(items.map(point));
        let bytes =
            points.iter().flat_map(|point| <[f32; 3]>::from(*point)).flat_map(f32::to_le_bytes);
        self.note(key, Vec::from_iter(bytes));
        points
    }

    /// The numbers in a list. Each is a parameter of its own, called by its label.
    pub fn parts<const N: usize>(
        &self,
        key: &'a str,
        labels: [&str; N],
        default: Option<[f64; N]>,
        bounds: Bounds,
    ) -> [f64; N] {
        takes!(self, key, Parts(N, bounds));
        let field = self.field(key);
        let items = field.map_or(&[][..], |it| it.node.items());
        let inheriting = &self.layers[field.map_or(0, |it| it.level)..];
        std::array::from_fn(|position| {
            let (label, default) = (labels[position], default.map(|it| it[position]));
            let tuned = inheriting
                .iter()
                .rev()
                .find_map(|it| self.context.tuned(&join(&it.path, key), label));
            let node = tuned.or(items.get(position));
            let value = node.and_then(|node| self.checked(node, bounds.read(key, node, false)));
            let value = value.or(default).unwrap_or(0.0);
            self.context.ledger.number(&join(self.path(), key), label, value, default, bounds);
            value
        })
    }
}

/// Reports what keeps a value from being a point.
fn is_point(field: Field) -> bool {
    let has_parts = matches!(field.node.items().len(), 2 | 3);
    if !has_parts {
        field.mismatch("a point: [x, y, z] or [x, y], with no comma in decimals");
    } else if field.node.may_have_decimal_comma() {
        field.error("is that a decimal comma? Write 1.5, or else put a space after each comma");
    }
    has_parts
}
