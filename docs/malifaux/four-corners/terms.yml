Strategy:
  definition: "{{ rule strategy-four-corners }}"
  anchor: strategy
  aliases: [ladder]
Scheme:
  definition: One of six numbered ways to score. Each player holds one openly, and must swap it each time it scores.
  anchor: schemes
  aliases: [Schemes]
Pool:
  definition: The Schemes that nobody holds, which the author calls Available. A player who scores takes their next Scheme from it.
  anchor: swapping
  aliases: [Available, swap]
Initiative:
  definition: The order of play for a turn. Nobody flips for it; it runs from the lowest Scheme number to the highest, and is set {{ initiative-turns }}.
  anchor: initiative
  aliases: [turn order]
Quarter:
  definition: One of the four equal parts of the table. The one that you deploy in is your starting quarter.
  anchor: table
  aliases: [quarters, table quarter, starting quarter]
Victory Points:
  definition: Scored from the Strategy and from Schemes. By our ruling, whoever has the most after turn {{ rounds }} wins.
  anchor: victory-points
  aliases: [VP]
