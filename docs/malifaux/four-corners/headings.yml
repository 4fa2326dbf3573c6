# By anchor, the author's headings and words that search should lead to that section.
set-up: [Encounter Setup, Encounter Size, Choose Faction and Leader, Hire Crew, Reveal Crews]
table: [Place and Define Terrain]
turn: [Special Rules, Game Starts]
schemes: [Scheme Selection & Modification]
claim-jump: [Centerpoint]
