"""Django finds the app's tables here. Each lies with its feature."""

# ruff: noqa: F401
import campaigns.accounts.models
import campaigns.core.models
import campaigns.journal.models
import campaigns.library.models
import campaigns.members.models.claims
import campaigns.members.models.members
import campaigns.proposals.models
import campaigns.quotas.models
import campaigns.stage.models
import campaigns.world.models
