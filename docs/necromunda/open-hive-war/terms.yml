Deployment:
  definition: One of twelve layouts of deployment zones. Some add Reinforcements or a Sneak Attack.
  anchor: deployments
Objective:
  definition: One of twelve ways to win. Being the last gang left as a round starts always wins too.
  anchor: objectives
  aliases: [Scenario Table]
Peril:
  definition: One of twelve hazards. It affects both gangs for the whole battle.
  anchor: perils
Loot:
  definition: >-
    A gang's side mission, usually secret. It pays credits or Reputation once, win or lose.
  anchor: loot
  aliases: [side mission]
Attacker:
  definition: >-
    The roll-off's winner chooses who attacks and who defends. The Attacker picks a zone, and is first
    to place markers and to deploy.
  anchor: steps
  aliases: [Defender]
Objective marker:
  definition: >-
    In the End phase, it is controlled by the gang with more fighters within {{ control-range }},
    leaving out the Seriously Injured. It cannot be scored in round 1, or in a Sneak Attack before the
    round after the Alarm.
  anchor: objective-markers
Sneak Attack:
  definition: >-
    A special rule of Dome Rush and Home Turf. Markers, {{ what-waits }} must wait for the round
    after the Alarm.
  anchor: sneak-attack
Alarm:
  definition: >-
    The moment in a Sneak Attack when the Defender notices the enemy. By the 2023 rulebook it goes up
    no later than the End phase of round {{ latest-alarm }}.
  anchor: sneak-attack
Reinforcements:
  definition: >-
    In some Deployments, half or more of each crew starts in reserve. D3 of them arrive as each round
    ends, from round {{ reserves-round }}.
  anchor: reinforcements
  aliases: [reserves]
  differs: Only in some Deployments, with D3 a round from round {{ reserves-round }}.
Tactics card:
  definition: >-
    Each gang chooses {{ tactics-cards }} before deploying. The Underdog may get more.
  anchor: tactics-cards
  differs: Chosen before the battle, with extra cards for the lower gang rating.
Underdog:
  definition: >-
    The gang with the lower gang rating. It gets another Tactics card for every full
    {{ credits-per-card }} credits of difference.
  anchor: underdog
  differs: Goes by gang rating, and gives extra Tactics cards.
Coup de Grace:
  definition: A Simple action that finishes off a Seriously Injured enemy, taking them Out of Action.
Loot casket:
  definition: >-
    A crate that fighters can move. The rulebook says how; the scenario does not.
