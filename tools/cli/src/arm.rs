//! A small kinematic arm beside a table with a teapot on it, as an environment to learn in.
//!
//! The sizes of its three spaces are those of Szarowicz and others. The arm and the layout are ours.

use std::collections::{HashSet, VecDeque};

use clap::ValueEnum;

const UPPER_ARM: f32 = 0.30;
const FOREARM: f32 = 0.32;
const GRID_METRES: f32 = 0.08;
/// How near the palm must come to the handle, in metres.
const GRIP: f32 = 0.03;
/// How far the table's top is below the handle, and its edge before it.
const TABLE: f32 = 0.12;

/// The joints, and last whether the teapot is held. Places that the arm does not use stay zero.
pub type Pose = [u32; 5];

#[derive(Clone, Copy, ValueEnum)]
pub enum Arm {
    /// Inverse kinematics: the palm moves 8 cm along an axis
    Palm,
    /// Forward kinematics: a joint turns by 20 degrees
    Joints,
    /// Forward kinematics: a joint turns by 10 degrees
    Fine,
}

/// Where things are for one kind of control.
pub struct Bench {
    /// The name of its policy in the scenario.
    pub policy: &'static str,
    pub sizes: &'static [u32],
    pub start: Pose,
    /// A pose in which the palm is at the handle.
    grasp: Pose,
    /// Degrees in a joint's move; none where the palm is moved directly.
    turn: Option<f32>,
    /// Metres by which the teapot must rise.
    lift: f32,
}

impl Arm {
    pub fn bench(self) -> Bench {
        let (policy, sizes, start, grasp, turn, lift): (_, &[u32], _, _, _, _) = match self {
            Self::Palm => ("palm", &[8, 14, 10, 2], [2, 3, 4, 0, 0], [4, 7, 3, 0, 0], None, 0.15),
            Self::Joints => {
                ("joints", &[7, 12, 11, 7, 2], [2, 3, 3, 2, 0], [2, 6, 4, 3, 0], Some(20.0), 0.45)
            }
            Self::Fine => {
                ("fine", &[12, 20, 18, 14, 2], [4, 6, 6, 5, 0], [4, 11, 8, 7, 0], Some(10.0), 0.3)
            }
        };
        Bench { policy, sizes, start, grasp, turn, lift }
    }
}

impl Bench {
    /// Moves come in pairs, more and then less of each dimension; the last pair is grab and release.
    pub fn moves(&self) -> usize {
        2 * self.sizes.len()
    }

    fn held(&self) -> usize {
        self.sizes.len() - 1
    }

    /// Metres from the shoulder: across, forward and up.
    fn palm(&self, pose: Pose) -> [f32; 3] {
        let Some(turn) = self.turn else {
            return [0, 1, 2].map(|axis| pose[axis] as f32 * GRID_METRES);
        };
        let angle = |joint: usize, least: f32| {
            libm::sincosf((least + turn * pose[joint] as f32).to_radians())
        };
        let (raise, swing, elbow) = (angle(0, -60.0), angle(1, -110.0), angle(2, -20.0));
        let (along, inward) = (UPPER_ARM + FOREARM * elbow.1, FOREARM * elbow.0);
        let out = along * raise.1;
        [out * swing.0 - inward * swing.1, out * swing.1 + inward * swing.0, along * raise.0]
    }

    /// The pose after a move, or none if the hand would hit the table. A joint may be overstretched.
    pub fn after(&self, mut pose: Pose, chosen: usize) -> Option<Pose> {
        let (dimension, is_more, handle) =
            (chosen / 2, chosen.is_multiple_of(2), self.palm(self.grasp));
        if dimension == self.held() {
            let apart = self.palm(pose).into_iter().zip(handle).map(|(a, b)| (a - b) * (a - b));
            let is_upright = self.turn.is_none() || pose[3] == self.grasp[3];
            let can_grab = apart.sum::<f32>() <= GRIP * GRIP && is_upright;
            pose[dimension] = u32::from(is_more && (can_grab || pose[dimension] == 1));
        } else {
            pose[dimension] = if is_more { pose[dimension] + 1 } else { pose[dimension] - 1 };
        }
        let [_, forward, up] = self.palm(pose);
        (forward < handle[1] - TABLE || up > handle[2] - TABLE).then_some(pose)
    }

    /// The two ends of each joint's range are past what it can do.
    pub fn is_overstretched(&self, pose: Pose) -> bool {
        (0..self.held()).any(|joint| pose[joint] == 0 || pose[joint] == self.sizes[joint] - 1)
    }

    pub fn is_lifted(&self, pose: Pose) -> bool {
        pose[self.held()] == 1 && self.palm(pose)[2] >= self.palm(self.grasp)[2] + self.lift
    }

    /// The fewest moves that lift the teapot, by breadth-first search.
    pub fn shortest(&self) -> Option<usize> {
        let (mut seen, mut open) = (HashSet::from([self.start]), VecDeque::from([(self.start, 0)]));
        while let Some((pose, moves)) = open.pop_front() {
            if self.is_lifted(pose) {
                return Some(moves);
            }
            let next = (0..self.moves()).filter_map(|chosen| self.after(pose, chosen));
            open.extend(
                next.filter(|it| !self.is_overstretched(*it) && seen.insert(*it))
                    .map(|it| (it, moves + 1)),
            );
        }
        None
    }
}
