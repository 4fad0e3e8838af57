//! The experiments of chapter 7 of de Sevin's thesis (2006).
//!
//! Each runs once more with its mechanism switched off, to show that the effect is that mechanism's.

mod comfort;
mod generality;
mod habits;
mod life;
mod reactive;
mod robust;
mod subjective;
mod survey;
