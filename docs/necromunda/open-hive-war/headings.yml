# By anchor, the author's headings and words that search should lead to that section.
steps: [Steps, Generate the scenario, Attacker & Defender, Deployment Zone, Loot markers, Peril markers]
tactics-cards: [Tactics]
sneak-attack: [House Rule]
winning: [Winning the Battle]
broken-pairings: [Broken combinations]
perils: [Peril Table]
loot: [Loot Table]
