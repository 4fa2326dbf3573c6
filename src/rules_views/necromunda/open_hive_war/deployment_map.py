"""The `deployment-map` widget: a rules page's map, for distances that the build could not know."""

from dataclasses import dataclass

import htpy as h

from rules_core.necromunda.open_hive_war import pairings, rules
from rules_core.necromunda.open_hive_war.deployments import DEPLOYMENTS, Deployment
from rules_core.necromunda.open_hive_war.rulings import DEPLOYMENT_DISTANCES
from rules_core.necromunda.open_hive_war.zones import deployment_plan
from rules_views.maps import render
from rules_views.markup.parts import notice
from rules_views.rulings.device import is_overridden
from rules_views.widgets.messages import Request, Widget


@dataclass(frozen=True)
class DeploymentMap(Widget):
    deployment: Deployment

    def render(self, request: Request) -> h.Node:
        if not is_overridden(request, DEPLOYMENT_DISTANCES):
            return None
        ground = self.deployment, rules.USUAL_TABLE, request.rulings
        if misfit := pairings.deployment_misfit(*ground):
            return notice(misfit, warning=True)
        about = "Drawn for this device’s distances."
        plan = deployment_plan(*ground)
        return render(plan, title=self.deployment.name, description=about, names=rules.ROLES)


WIDGETS = {each.anchor: DeploymentMap(each) for each in DEPLOYMENTS}
