//! An explanation in words.

use std::fmt::{self, Write};

use super::notes::{Note, Notes, deed, doing, factors, notes, purpose};
use super::{BidInfo, Refusal, World};
use crate::handle::AgentHandle;
use crate::state::Reason;

impl World {
    pub(super) fn write_explanation(
        &self,
        text: &mut String,
        agent: AgentHandle,
        bids: &[BidInfo],
        refusals: &[Refusal],
    ) -> fmt::Result {
        writeln!(text, "{}: {}", self.called(agent), doing(self, agent).unwrap_or_default())?;
        for Notes { heading, rows } in notes(self, agent).unwrap_or_default() {
            writeln!(text, "\n{heading}")?;
            for Note { level, words } in rows {
                let level = level.map(|level| format!("{level:5.2}  "));
                writeln!(text, "  {}{words}", level.unwrap_or_default())?;
            }
        }

        writeln!(text, "\nBids")?;
        bids.iter().try_for_each(|bid| self.write_bid(text, bid))?;
        writeln!(text, "{}\nNo bid", if bids.is_empty() { "  none\n" } else { "" })?;
        let is_worth_telling = |refusal: &&Refusal| {
            !self.scenario().is_built_in(refusal.action) || refusal.reason != Reason::NoMotive
        };
        for refusal in refusals.iter().filter(is_worth_telling) {
            writeln!(text, "  {}: {refusal}", deed(self, refusal.action, refusal.target))?;
        }
        Ok(())
    }

    fn write_bid(&self, text: &mut String, bid: &BidInfo) -> fmt::Result {
        let purpose =
            purpose(self, bid.motive).map(|words| format!(", {words}")).unwrap_or_default();
        let (deed, metres) = (deed(self, bid.action, bid.target), bid.metres);
        write!(
            text,
            "  {:<8} {:6.3}  {deed}{purpose}, {metres:.1} m away",
            bid.rank, bid.activation
        )?;
        if bid.wait > 0.0 {
            write!(text, ", after a wait of {:.0} s", bid.wait)?;
        }
        write!(text, "\n{:19}urge {:.3}", "", bid.factors.urge)?;
        for (name, value) in factors(bid.factors).skip(1) {
            write!(text, " x {name} {value:.2}")?;
        }
        writeln!(text)
    }
}
