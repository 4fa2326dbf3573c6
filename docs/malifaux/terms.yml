# Core rules that the scenarios lean on. These are reminders; the rulebook has the full rules.
Activation:
  definition: One model's go during a turn, in which it takes its Actions.
  aliases: [Activations]
Crew:
  definition: All the models that one player controls.
  aliases: [Crews]
Engaged:
  definition: A model is engaged when it is in an enemy's engagement range and line of sight. That enemy is engaging it.
  aliases: [engaging, engages]
Health:
  definition: How much more damage a model can take. It starts at the maximum on the model's card, and the model is killed at 0.
Interact:
  definition: The general Action that drops or removes scheme markers, and that some Schemes call for.
Leader:
  definition: The one model that a player names to lead their crew, before hiring the rest of it.
  aliases: [Leaders]
Plentiful:
  definition: A limitation printed on an Upgrade, which lets a crew have more than one copy of it.
Scheme marker:
  definition: A marker that belongs to one crew and is used for scoring. Models usually drop one with the Interact Action.
  aliases: [scheme markers]
Soulstones:
  definition: The currency for hiring a crew. The encounter size is how many each player may spend.
  aliases: [Soulstone, SS]
Upgrade:
  definition: A card that is attached to a model and changes its rules.
  aliases: [Upgrades]
