//! The `--five-is-full-house` option, which all three commands take.

use dice_core::FullHouseRule;

#[derive(Debug, clap::Args)]
pub(super) struct RuleArgs {
    /// Count five of a kind as a full house, as the handout's sample figures seem to
    #[arg(long)]
    pub(super) five_is_full_house: bool,
}

impl RuleArgs {
    /// Gives the rule that was chosen.
    pub(super) fn rule(&self) -> FullHouseRule {
        if self.five_is_full_house {
            FullHouseRule::FiveOfAKindToo
        } else {
            FullHouseRule::TwoFaces
        }
    }
}
