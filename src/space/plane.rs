//! Geometry as seen from above, in double precision. Heights are carried along.
//!
//! It uses only the four operations and the square root, so every platform gets the same bits.

use std::ops::{Add, Mul, Sub};

use rstar::AABB;
use smallvec::SmallVec;

use crate::geometry::Vec3;
use crate::ground::Up;

/// Edges this near to each other are joined, and what is thinner than this is no ground.
pub(super) const WELD: f64 = 0.02;
/// A distance that can only be rounding.
pub(super) const ROUNDING: f64 = 1e-7;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
    pub height: f64,
}

impl Point {
    #[inline]
    pub fn new(position: Vec3, up: Up) -> Self {
        let [x, y, height] = up.split(position).map(f64::from);
        Self { x, y, height }
    }

    #[inline]
    pub fn level(x: f64, y: f64) -> Self {
        Self { x, y, height: 0.0 }
    }

    #[inline]
    pub fn position(self, up: Up) -> Vec3 {
        up.join([self.x, self.y, self.height].map(|value| value as f32))
    }

    /// Positive if `other` points to the left of this.
    #[inline]
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// As seen from above.
    #[inline]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// With the difference in height.
    #[inline]
    pub fn distance(self, other: Self) -> f64 {
        let step = other - self;
        (step.dot(step) + step.height * step.height).sqrt()
    }

    /// Level, and of length one. Zero stays zero.
    #[inline]
    pub fn direction(self) -> Self {
        Self::level(self.x, self.y) * (1.0 / self.length().max(f64::MIN_POSITIVE))
    }

    #[inline]
    pub fn to_the_left(self) -> Self {
        Self::level(-self.y, self.x)
    }

    /// The point that lies a share of the way to `other`. A share of 1 gives `other` exactly.
    #[inline]
    pub fn towards(self, other: Self, share: f64) -> Self {
        if share == 1.0 { other } else { self + (other - self) * share }
    }

    /// The share of the way from `from` to `to` at which the segment is nearest to this point.
    #[inline]
    pub fn share_along(self, from: Self, to: Self) -> f64 {
        let along = to - from;
        ((self - from).dot(along) / along.dot(along).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0)
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, height: self.height + other.height }
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, height: self.height - other.height }
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor, height: self.height * factor }
    }
}

pub(super) type Bounds = AABB<[f64; 2]>;

pub(super) fn bounds(points: &[Point], margin: f64) -> Bounds {
    let corner = |pick: fn(f64, f64) -> f64, margin: f64| {
        let points = points.iter().map(|point| [point.x + margin, point.y + margin]);
        points.reduce(|a, b| [pick(a[0], b[0]), pick(a[1], b[1])]).unwrap_or_default()
    };
    AABB::from_corners(corner(f64::min, -margin), corner(f64::max, margin))
}

/// A convex polygon, anticlockwise.
#[derive(Clone, Default)]
pub(super) struct Convex(SmallVec<[Point; 4]>);

impl Convex {
    /// None if it is too thin to be ground. The corners may go round either way.
    pub fn new(corners: impl IntoIterator<Item = Point>) -> Option<Self> {
        let mut outline = Self(corners.into_iter().collect());
        outline.0.dedup_by(|one, other| (*one - *other).length() < ROUNDING);
        while outline.0.len() > 1 && (outline.0[0] - *outline.0.last()?).length() < ROUNDING {
            outline.0.pop();
        }
        if twice_the_area(&outline.0) < 0.0 {
            outline.0.reverse();
        }
        let is_wide = |edge| outline.0.iter().any(|corner| inside_by(edge, *corner) >= WELD);
        (outline.0.len() >= 3 && outline.edges().all(is_wide)).then_some(outline)
    }

    /// Any simple polygon, as convex ones.
    pub fn split_up(corners: &[Point]) -> Vec<Self> {
        let sign = twice_the_area(corners).signum();
        let corner = |at: usize| corners[at % corners.len()];
        let turn = |at| (corner(at + 1) - corner(at)).cross(corner(at + 2) - corner(at + 1));
        let is_repeated = |at| corner(at) == corner(at + 1);
        if (0..corners.len()).all(|at| sign * turn(at) >= 0.0 && !is_repeated(at)) {
            return Vec::from_iter(Self::new(corners.iter().copied()));
        }
        let (flat, mut triangles) = (corners.iter().map(|it| [it.x, it.y]), Vec::<u32>::new());
        earcut::Earcut::new().earcut(flat, &[], &mut triangles);
        let triangle = |three: &[u32]| Self::new(three.iter().map(|at| corner(*at as usize)));
        triangles.chunks(3).filter_map(triangle).collect()
    }

    pub fn corners(&self) -> &[Point] {
        &self.0
    }

    #[inline]
    pub fn edges(&self) -> impl Iterator<Item = [Point; 2]> {
        (0..self.0.len()).map(|at| [self.0[at], self.0[(at + 1) % self.0.len()]])
    }

    pub fn area(&self) -> f64 {
        twice_the_area(&self.0) / 2.0
    }

    /// Its point that is nearest as seen from above, at the height that it has there.
    pub fn nearest(&self, point: Point) -> Point {
        if let Some(under) = self.under(point) {
            return under;
        }
        let on_edges = self.edges().map(|[from, to]| from.towards(to, point.share_along(from, to)));
        let gap = |other: &Point| (*other - point).dot(*other - point);
        on_edges.min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(point)
    }

    /// The point at this one's height, if it lies within.
    #[inline]
    pub fn under(&self, point: Point) -> Option<Point> {
        let is_within = self.edges().all(|[from, to]| (to - from).cross(point - from) >= 0.0);
        is_within.then(|| Point { height: self.height_under(point), ..point })
    }

    /// From the triangle that holds the point, in a fan round the first corner.
    fn height_under(&self, point: Point) -> f64 {
        let (apex, offset) = (self.0[0], point - self.0[0]);
        let mut sides = self.0[1..].windows(2).map(|pair| (pair[0] - apex, pair[1] - apex));
        let holding = sides.find(|(a, b)| a.cross(*b) > ROUNDING && offset.cross(*b) >= -ROUNDING);
        holding.map_or(apex.height, |(a, b)| {
            apex.height + (offset.cross(b) * a.height + a.cross(offset) * b.height) / a.cross(b)
        })
    }

    /// The part that lies to the left of a line.
    fn left_of(&self, line: [Point; 2]) -> Option<Self> {
        let mut kept = SmallVec::<[Point; 8]>::new();
        for [from, to] in self.edges() {
            let (first, second) = (inside_by(line, from), inside_by(line, to));
            kept.extend((first >= -ROUNDING).then_some(from));
            let crosses = first.min(second) < -ROUNDING && first.max(second) > ROUNDING;
            kept.extend(crosses.then(|| from.towards(to, first / (first - second))));
        }
        Self::new(kept)
    }

    /// The middle of what the two have in common, at this one's height. Touching does not count.
    pub fn overlap(&self, other: &Self) -> Option<Point> {
        let is_apart = |edge| self.0.iter().all(|corner| inside_by(edge, *corner) < WELD);
        if other.edges().any(is_apart) {
            return None;
        }
        let common = other.edges().try_fold(self.clone(), |part, edge| part.left_of(edge))?;
        let sum = common.0.iter().fold(Point::default(), |sum, corner| sum + *corner);
        Some(sum * (1.0 / common.0.len() as f64))
    }

    /// What is left round a hole.
    pub fn without(&self, hole: &Self) -> SmallVec<[Self; 4]> {
        let (mut parts, mut rest) = (SmallVec::new(), Some(self.clone()));
        for [from, to] in hole.edges() {
            let Some(whole) = rest else { break };
            parts.extend(whole.left_of([to, from]));
            rest = whole.left_of([from, to]);
        }
        parts
    }
}

/// How far a point lies to the left of a line.
#[inline]
pub(super) fn inside_by([from, to]: [Point; 2], point: Point) -> f64 {
    (to - from).direction().cross(point - from)
}

fn twice_the_area(corners: &[Point]) -> f64 {
    let Some((&first, rest)) = corners.split_first() else { return 0.0 };
    rest.windows(2).map(|pair| (pair[0] - first).cross(pair[1] - first)).sum()
}
