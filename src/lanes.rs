//! Arithmetic that is written once, and runs on one number or on a vector of them.
//!
//! Only operations that IEEE 754 rounds exactly are offered, so every width gives the same bits.

use std::ops::{Add, Div, Mul, Sub};

use pulp::Simd;

pub(crate) const LANES: usize = 8;

/// The unit of storage, whatever the width of the processor's vectors.
pub(crate) type Eight = [f32; LANES];

pub(crate) trait Real:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    /// `value`, as wide as `self`.
    fn constant(self, value: f32) -> Self;
    fn root(self) -> Self;
    /// `then` where `self < other`, else `otherwise`.
    fn if_below(self, other: Self, then: Self, otherwise: Self) -> Self;

    #[inline(always)]
    fn at_most(self, other: Self) -> Self {
        self.if_below(other, self, other)
    }

    #[inline(always)]
    fn at_least(self, other: Self) -> Self {
        other.if_below(self, self, other)
    }
}

impl Real for f32 {
    #[inline(always)]
    fn constant(self, value: f32) -> Self {
        value
    }

    #[inline(always)]
    fn root(self) -> Self {
        self.sqrt()
    }

    #[inline(always)]
    fn if_below(self, other: Self, then: Self, otherwise: Self) -> Self {
        if self < other { then } else { otherwise }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Vector<S: Simd>(S, S::f32s);

impl<S: Simd> Real for Vector<S> {
    #[inline(always)]
    fn constant(self, value: f32) -> Self {
        Self(self.0, self.0.splat_f32s(value))
    }

    #[inline(always)]
    fn root(self) -> Self {
        Self(self.0, self.0.sqrt_f32s(self.1))
    }

    #[inline(always)]
    fn if_below(self, other: Self, then: Self, otherwise: Self) -> Self {
        let below = self.0.less_than_f32s(self.1, other.1);
        Self(self.0, self.0.select_f32s(below, then.1, otherwise.1))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $instruction:ident;)*) => {$(
        impl<S: Simd> $operator for Vector<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0, self.0.$instruction(self.1, other.1))
            }
        }
    )*};
}

operators! {
    Add add add_f32s;
    Sub sub sub_f32s;
    Mul mul mul_f32s;
    Div div div_f32s;
}

/// As much of an [`Eight`] as one vector holds.
#[derive(Clone, Copy)]
pub(crate) struct Part<S: Simd>(S, usize);

impl<S: Simd> Part<S> {
    #[inline(always)]
    pub fn all(simd: S) -> impl Iterator<Item = Self> {
        (0..LANES / S::F32_LANES).map(move |part| Self(simd, part))
    }

    #[inline(always)]
    pub fn splat(self, value: f32) -> Vector<S> {
        Vector(self.0, self.0.splat_f32s(value))
    }

    #[inline(always)]
    pub fn load(self, from: &Eight) -> Vector<S> {
        Vector(self.0, S::as_simd_f32s(from).0[self.1])
    }

    #[inline(always)]
    pub fn store(self, to: &mut Eight, value: Vector<S>) {
        S::as_mut_simd_f32s(to).0[self.1] = value.1;
    }
}

/// The lanes that hold `bar` or more, lowest first.
#[inline(always)]
pub(crate) fn lanes_reaching(values: &Eight, bar: f32) -> impl Iterator<Item = usize> + use<> {
    let mut bits = 0_u32;
    for (lane, value) in values.iter().enumerate() {
        bits |= u32::from(*value >= bar) << lane;
    }
    std::iter::from_fn(move || {
        let lane = (bits != 0).then_some(bits.trailing_zeros() as usize % LANES);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

/// Eight points.
#[derive(Clone, Copy, Default)]
pub(crate) struct Points([Eight; 3]);

impl Points {
    pub fn set(&mut self, lane: usize, point: [f32; 3]) {
        for (axis, value) in self.0.iter_mut().zip(point) {
            axis[lane] = value;
        }
    }

    /// From each point to the nearest place on the straight way from `from` to `to`.
    #[inline(always)]
    pub fn distance_to_segment<S: Simd>(
        &self,
        part: Part<S>,
        from: [f32; 3],
        to: [f32; 3],
    ) -> Vector<S> {
        let mut x = part.load(&self.0[0]) - part.splat(from[0]);
        let mut y = part.load(&self.0[1]) - part.splat(from[1]);
        let mut z = part.load(&self.0[2]) - part.splat(from[2]);
        if from != to {
            let along = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
            let scale = 1.0 / along.iter().map(|axis| axis * axis).sum::<f32>().max(1e-12);
            let (dx, dy, dz) = (part.splat(along[0]), part.splat(along[1]), part.splat(along[2]));
            let share = (x * dx + y * dy + z * dz) * part.splat(scale);
            let share = share.at_least(part.splat(0.0)).at_most(part.splat(1.0));
            (x, y, z) = (x - dx * share, y - dy * share, z - dz * share);
        }
        (x * x + y * y + z * z).root()
    }
}

/// Asks for memory to be brought into the cache, where the processor has a way to.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub(crate) fn prefetch<T: ?Sized>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    for offset in (0..size_of_val(value)).step_by(64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let line = std::ptr::from_ref(value).cast::<i8>().wrapping_add(offset);
        // SAFETY: every x86-64 processor has SSE, and a prefetch reads and changes nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(line) }
    }
}
