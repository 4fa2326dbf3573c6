# By anchor, the author's headings and words that search should lead to that section.
first-turn: [Beginning the game]
desecrating: [During the Game]
ending: [End of the Game]
