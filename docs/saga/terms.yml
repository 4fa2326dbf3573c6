# Core rules that the scenarios lean on. These are reminders; the rulebook has the full rules.
Advanced Saga ability:
  definition: One of the abilities on a faction's battle board other than its basic ones.
  aliases: [advanced Saga abilities]
Armour:
  definition: The number that an attack die must equal or beat to score a hit.
  aliases: [armor]
Dangerous terrain:
  definition: Ground such as a marsh. Like uneven terrain, it cuts a unit's move or charge to S, and a unit also takes fatigue for it. This is second-hand; the rulebook has the details and the terrain table.
Disengage:
  definition: To fall back from a melee once it has been fought.
Fatigue:
  definition: Tokens that a unit gathers as it tires. The opponent can spend them against it, such as to raise armour in a melee.
Melee:
  definition: The fight that follows a charge. Attack dice score hits, defence dice cancel them, and each hit left over causes a casualty.
Uneven terrain:
  definition: Ground such as woods, fields, rocky ground, ruins and steep hills. A unit's move or charge is cut to S if any of its figures starts in, crosses or ends in it. This is second-hand; the rulebook has the terrain table.
