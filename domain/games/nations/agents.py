"""Step 7: spies and saboteurs against each country's guard."""

from collections import defaultdict

from ...core.events import Events, Told
from .events.economy import BudgetFunded
from .events.intrigue import (
    AgentsCaught,
    AgentsReported,
    ArmyReported,
    BudgetReported,
    DiplomacyReported,
    MissionEnded,
    MissionWeighed,
    SabotageSuffered,
    ScienceReported,
)
from .orders import Attack, Counterintelligence, Sabotage, Spy, Support
from .world import Nation, Year


def agents(turn: Year) -> Events:
    countries, rules = turn.world.countries, turn.world.rules
    guards = _guards(turn)
    caught: dict[str, int] = defaultdict(int)
    damage: dict[str, int] = defaultdict(int)
    missions: list[Spy | Sabotage] = [*turn.orders(Spy), *turn.orders(Sabotage)]
    for mission in missions:
        sender, target, task = mission.author, mission.target, mission.topic if type(mission) is Spy else "sabotage"
        succeeded = False
        if not countries[sender].eliminated and not countries[target].eliminated:
            strength, guard = mission.agents * countries[sender].agent_strength, guards[target]
            yield MissionWeighed(country=sender, target=target, task=task, strength=strength, guard=guard).to_gm()
            succeeded = strength > guard if task == "sabotage" else strength >= guard
            if not succeeded:
                caught[target] += mission.agents
            elif task == "sabotage":
                damage[target] += rules.sabotage_damage * ((strength - guard) // rules.sabotage_step)
        yield MissionEnded(country=sender, target=target, task=task, succeeded=succeeded).privately().because(mission)
    # A target is told totals only: one line for each mission would hint at who sent them.
    for target in sorted(caught):
        yield AgentsCaught(country=target, agents=caught[target]).privately()
    for target in sorted(damage):
        yield SabotageSuffered(country=target, money=min(damage[target], countries[target].treasury)).privately()


def _guards(turn: Year) -> dict[str, int]:
    guards: dict[str, int] = defaultdict(int)
    for order in turn.orders(Counterintelligence):
        if not (sender := turn.world.countries[order.author]).eliminated:
            guards[order.guarded] += order.agents * sender.agent_strength
    return guards


def spies_report(turn: Year) -> Events:
    """A spy learns how things stand at the very end of the turn."""
    returned = {(end.country, end.target, end.task) for end in turn.happened(MissionEnded) if end.succeeded}
    for spy in turn.orders(Spy):
        if (spy.author, spy.target, spy.topic) in returned:
            yield _findings(turn, spy, turn.world.countries[spy.target]).because(spy)


def _findings(turn: Year, spy: Spy, target: Nation) -> Told:
    def orders(*kinds: type[Attack | Support | Counterintelligence | Spy | Sabotage]) -> list[dict[str, object]]:
        given = [order for kind in kinds for order in turn.given_by(target.id, kind)]
        # Sorted, since the order in which they were written is not the spy's to learn.
        return sorted((order.written() for order in given), key=lambda written: str(sorted(written.items())))

    report: AgentsReported | ArmyReported | ScienceReported | BudgetReported | DiplomacyReported
    match spy.topic:
        case "agents":
            report = AgentsReported(
                country=spy.author, target=target.id, orders=orders(Counterintelligence, Spy, Sabotage)
            )
        case "army":
            report = ArmyReported(
                country=spy.author,
                target=target.id,
                orders=orders(Attack, Support),
                soldiers=target.soldiers,
                strength=target.soldier_strength,
            )
        case "science":
            report = ScienceReported(
                country=spy.author,
                target=target.id,
                techs={tech: target.techs[tech] for tech in sorted(target.techs)},
                points=target.research_points,
                queue=list(target.research_queue),
            )
        case "budget":
            funded = next((budget for budget in turn.happened(BudgetFunded) if budget.country == target.id), None)
            report = BudgetReported(
                country=spy.author,
                target=target.id,
                budget=funded.lines if funded else {},
                income=target.income,
                treasury=target.treasury,
            )
        case "diplomacy":
            report = DiplomacyReported(
                country=spy.author,
                target=target.id,
                alliance=target.alliance,
                allies=target.allies,
                wars=target.wars,
                embargoes=target.embargoes,
                quarantines=target.quarantines,
            )
    return report.privately()
