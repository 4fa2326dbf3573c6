# Core rules that the scenarios lean on. These are reminders; the rulebook has the full rules.
Active:
  definition: A standing fighter who is not Engaged with an enemy, and so is free to act.
Pinned:
  definition: A fighter who is lying face up, usually after being hit by shooting. They are not Active until they stand up.
Engaged:
  definition: A standing fighter who is in base contact with an enemy fighter.
Broken:
  definition: A fighter who has lost their nerve, usually by failing a Nerve test, but is still on the table. They run for cover until they rally.
Seriously Injured:
  definition: A fighter who is lying face down after an Injury roll. They can do little until they recover, and they count against their gang in a Bottle test.
  aliases: [Serious Injury, Seriously Injure]
Out of Action:
  definition: A fighter who is hurt too badly to go on and is removed from the battlefield. They count against their gang in a Bottle test.
  aliases: [OOA]
Flesh Wound:
  definition: The mildest result of an Injury roll. Each Flesh Wound that a fighter has lowers their Toughness by 1. A fighter whose Toughness reaches 0 goes Out of Action.
  aliases: [Flesh Wounds]
Nerve test:
  definition: A Cool check, passed by rolling the fighter's Cool or more on 2D6. Failing one usually leaves the fighter Broken. But when a gang stays on after a failed Bottle test, a fighter who fails the test at the start of a round flees the battlefield instead.
  aliases: [Nerve tests]
Lasting Injury:
  definition: In a campaign, the harm that a casualty may carry beyond the battle. It is rolled on the rulebook's table.
  aliases: [Lasting Injuries]
D3:
  definition: Half a D6, rounded up. A 1 or 2 gives 1, a 3 or 4 gives 2, and a 5 or 6 gives 3.
XP:
  definition: Experience. In a campaign each fighter earns their own, and spends it on advancements.
  aliases: [Experience]
Reputation:
  definition: A gang's standing in a campaign. It rises and falls with the rewards of each battle.
  aliases: [Rep]
Sector Mechanicus:
  definition: An open battlefield on several levels, built from gantries, walkways and machinery.
Zone Mortalis:
  definition: A cramped battlefield of corridors, rooms and doors, whose walls block movement and sight.
Leader:
  definition: The one fighter who heads a gang.
  aliases: [Leaders]
Champion:
  definition: A senior fighter, who ranks just below the gang's Leader.
  aliases: [Champions]
End phase:
  definition: The last phase of a round, after every fighter has acted.
Post-Battle Sequence:
  definition: "The campaign steps that follow a battle. In the 2023 rulebook: wrap-up, territory, rewards, income, actions, updating the roster and reporting the result."
Demolition:
  definition: A trait of some grenades, which lets a fighter use one in close combat against scenery or an objective, such as a Gang Relic. The fighter gets a single attack in place of their usual dice, and it needs no roll to hit. It must still wound.
  aliases: [Demolitions]
