"""What an imported proposal must pass, since only its kind can read it."""

from campaigns.archive.envelope import load_value, newer
from campaigns.archive.tables import import_checks
from campaigns.models.campaign import Campaign
from campaigns.models.proposals import Proposal, Remark
from campaigns.proposals import PROPOSAL_KINDS


@import_checks.add
def _proposals_read(campaign: Campaign) -> None:
    proposals = Proposal.objects.filter(campaign=campaign)
    versions = (
        proposals.values_list("kind", "stored"),
        proposals.values_list("kind", "draft"),
        Remark.objects.filter(campaign=campaign).values_list("proposal__kind", "stored"),
    )
    for kind, stored in (version for rows in versions for version in rows.iterator()):
        if kind not in PROPOSAL_KINDS:
            raise newer()
        if stored is not None:
            load_value(PROPOSAL_KINDS[kind].codec, stored)
